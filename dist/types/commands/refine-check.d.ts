import type { CheckResult } from '../refine/job.js';
import type { Runner } from '../workspace/runner.js';
import type { Tree } from '../workspace/tree.js';
/** What a check command sees besides the draft. */
export interface Surround {
    tree: Tree;
    /** The current directory within the tree. */
    directory: string;
    /** The repository, whose installed dependencies come along. */
    checkout: string | null;
    close(): void;
}
export declare function openSurround(withFiles: boolean): Promise<Surround>;
/** The name goes into a shell command, so it holds nothing that would need quotes. */
export declare function draftFileName(name: string): string;
/** Tries the sandbox at once, so that no model is paid for a draft that cannot be checked. */
export declare function commandCheck(command: string, file: string, { tree, directory }: Surround, runner: Runner): Promise<(draft: string) => Promise<CheckResult>>;
