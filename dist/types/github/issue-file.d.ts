import type { Issue } from '../issue/issue.js';
import type { Tree } from '../workspace/tree.js';
/**
 * From the base commit, where the pull request cannot have changed it; else from `directory`, for a file that an
 * earlier step wrote. `directory` is null when the name came from a config file.
 */
export declare function loadIssueFile(name: string, base: Tree, directory: string | null): Promise<Issue>;
