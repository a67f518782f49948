/** Why a call failed. Only `busy` and `unreachable` are worth a retry. */
export type Failure = 'busy' | 'unreachable' | 'context' | 'rejected' | 'key' | 'billing' | 'sign-in' | 'model' | 'url';
export declare class CallError extends Error {
    name: string;
    readonly failure: Failure;
    /** Seconds that the server asked us to wait. */
    readonly retryAfter: number | undefined;
    constructor(failure: Failure, message: string, retryAfter?: number);
}
export declare function httpError(status: number, detail: string, retryAfter?: string | null): CallError;
/** For what an injected model throws. Most clients put the HTTP status in `status`. */
export declare function asCallError(error: unknown): CallError;
/** `fetch` hides the reason, such as ECONNREFUSED, in `cause`. */
export declare function connectionError(error: unknown): CallError;
/** The size of the context, where an overflow error states it. */
export declare function statedWindow(message: string): number | undefined;
