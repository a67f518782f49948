import { type GitHub } from './client.js';
/** Says who has write permission on the repository. */
export interface Permissions {
    canWrite(login: string | null): Promise<boolean>;
    /** Those written by someone with write permission, in their order. */
    byWriters<T extends {
        author: string | null;
        association: string;
    }>(comments: T[]): Promise<T[]>;
    notices(): string[];
}
export declare function openPermissions(github: GitHub): Permissions;
