export declare class GitError extends Error {
    name: string;
    readonly tooLarge: boolean;
    constructor(message: string, tooLarge: boolean);
}
export interface GitOptions {
    cwd?: string;
    env?: Record<string, string | undefined>;
    input?: string;
    /** Exit codes that are answers rather than failures. */
    allow?: number[];
    signal?: AbortSignal | undefined;
}
export declare function gitBytes(args: string[], options?: GitOptions): Promise<Buffer>;
/** Git's output without its final line break. */
export declare function git(args: string[], options?: GitOptions): Promise<string>;
