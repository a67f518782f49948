import type { Tree } from './tree.js';
/** The files of a folder that need not be a repository, without those that its `.gitignore` names. Null has none. */
export declare function openFolderTree(folder: string | null): Promise<{
    tree: Tree;
    close(): void;
}>;
