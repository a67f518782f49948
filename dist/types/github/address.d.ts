import { type GitHub, type RepositoryName } from './client.js';
type Env = Record<string, string | undefined>;
export interface Page extends RepositoryName {
    origin: string;
    kind: string;
    number: number;
}
/** Reads the URL of a pull request or an issue. */
export declare function parsePage(address: string): Page | null;
/** A token from the environment goes only to the server that the environment names. */
export declare function connectTo(page: Pick<Page, 'origin' | 'owner' | 'repo'>, token: string | undefined, env: Env): GitHub;
export declare function homeServer(env: Env): string;
/** The repository behind the remote named origin, over HTTP or SSH. */
export declare function originRepository(root: string): Promise<Pick<Page, 'origin' | 'owner' | 'repo'>>;
export {};
