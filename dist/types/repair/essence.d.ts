import type { Tree } from '../workspace/tree.js';
/** What writing `files` over `head` changes, apart from comments, blank lines and spacing within a line. */
export declare function essenceOf(head: Tree, files: Map<string, string | null>): Promise<string>;
