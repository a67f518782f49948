/** `busy` is an overload, a server error or a rate limit. `unreachable` means that no answer came. */
export type RetryReason = 'busy' | 'unreachable';
/** The pause before each retry, in milliseconds. A list's length is the number of retries. */
export type RetryDelays = Record<RetryReason, readonly number[]>;
/** For code hosts and trackers: about a minute for a busy server. A wrong address should fail sooner. */
export declare const API_DELAYS: RetryDelays;
/** The most that one request waits in all, whatever the server asks for. */
export declare const MAX_WAIT_MS = 300000;
export type Sleep = (milliseconds: number, signal?: AbortSignal) => Promise<void>;
export interface RetryOptions {
    /** Milliseconds that the caller can still spend. A pause is shortened to fit, and a longer Retry-After ends the retries. */
    timeLeft?: (() => number) | undefined;
    signal?: AbortSignal | undefined;
    sleep?: Sleep | undefined;
}
export declare const realSleep: Sleep;
/**
 * Paces the retries of one request. Call the result after each failure, with the wait that the server asked for,
 * if any. It sleeps and returns true, or returns false at once if it is time to give up. It rejects when aborted.
 */
export declare function startRetries(delays: RetryDelays, { timeLeft, signal, sleep: pause }?: RetryOptions): (reason: RetryReason, retryAfter?: number) => Promise<boolean>;
/** A Retry-After header in milliseconds. It holds either seconds or a date. */
export declare function parseRetryAfter(header: string | null | undefined): number | undefined;
