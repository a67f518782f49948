import { type GitOptions } from './git.js';
/** Past this, git calls a file binary and we do not read it. */
export declare const MAX_FILE_BYTES: number;
/**
 * A private bare repository. All reading and writing happens here, so the user's repository is never
 * written to, and neither their settings nor a pull request's `.gitattributes` can change what a diff shows.
 */
export interface Store {
    path: string;
    git(args: string[], options?: GitOptions): Promise<string>;
    bytes(args: string[], options?: GitOptions): Promise<Buffer>;
    /** A path for an index that nothing else uses. */
    newIndex(): string;
    close(): void;
}
export declare const NO_REPOSITORY: {
    GIT_DIR: undefined;
    GIT_WORK_TREE: undefined;
    GIT_INDEX_FILE: undefined;
    GIT_OBJECT_DIRECTORY: undefined;
    GIT_COMMON_DIR: undefined;
};
/** `anyObjectId` tells SHA-1 from SHA-256. `borrowFrom` is an object directory to read in place. */
export declare function openStore(anyObjectId: string, borrowFrom?: string): Promise<Store>;
