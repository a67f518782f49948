export declare const BACKOFF_MS: number[];
/**
 * A `fetch` that waits out short rate limits and repeats failed requests, within one allowance of waiting.
 * A failed request that creates a comment or a review may have landed, so it is left to `createOnce`.
 */
export declare function patientFetch(): (url: string, init: RequestInit) => Promise<Response>;
