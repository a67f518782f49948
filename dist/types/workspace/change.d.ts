import type { Change, Tree } from './tree.js';
export interface OpenChange extends Change {
    /** Deletes the private copy of the git objects; the trees are unusable afterwards. */
    close(): void;
}
export declare function repositoryRoot(cwd: string): Promise<string>;
export interface LocalRefs {
    base?: string | undefined;
    head?: string | undefined;
    /** Untracked paths that are no part of the work, such as the file and our own output. */
    leaveOut?: string[];
}
/** The change from the merge base to `head`, or to the working tree with its untracked files. */
export declare function openLocalChange(root: string, refs: LocalRefs): Promise<OpenChange>;
export interface Remote {
    url: string;
    token?: string | undefined;
    signal?: AbortSignal | undefined;
}
/** Fetches just the two commits, so no checkout is needed. `base` must already be the merge base. */
export declare function fetchChange(remote: Remote, commits: {
    base: string;
    head: string;
}): Promise<OpenChange & {
    fetchTree(commit: string): Promise<Tree>;
}>;
