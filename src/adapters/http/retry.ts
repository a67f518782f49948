import { setTimeout as sleep } from 'node:timers/promises';

/** `busy` is an overload, a server error or a rate limit. `unreachable` means that no answer came. */
export type RetryReason = 'busy' | 'unreachable';

/** The pause before each retry, in milliseconds. A list's length is the number of retries. */
export type RetryDelays = Record<RetryReason, readonly number[]>;

/** For code hosts and trackers: about a minute for a busy server. A wrong address should fail sooner. */
export const API_DELAYS: RetryDelays = { busy: [500, 2000, 5000, 15_000, 30_000], unreachable: [500, 2000] };

/** The most that one request waits in all, whatever the server asks for. */
export const MAX_WAIT_MS = 300_000;

export type Sleep = (milliseconds: number, signal?: AbortSignal) => Promise<void>;

export interface RetryOptions {
  /** Milliseconds that the caller can still spend. A pause is shortened to fit, and a longer Retry-After ends the retries. */
  timeLeft?: (() => number) | undefined;
  signal?: AbortSignal | undefined;
  sleep?: Sleep | undefined;
}

export const realSleep: Sleep = (milliseconds, signal) => sleep(milliseconds, undefined, { signal });

/**
 * Paces the retries of one request. Call the result after each failure, with the wait that the server asked for,
 * if any. It sleeps and returns true, or returns false at once if it is time to give up. It rejects when aborted.
 */
export function startRetries(
  delays: RetryDelays,
  { timeLeft = () => Infinity, signal, sleep: pause = realSleep }: RetryOptions = {},
): (reason: RetryReason, retryAfter?: number) => Promise<boolean> {
  const retries = { busy: 0, unreachable: 0 };
  let waited = 0;
  return async (reason, retryAfter) => {
    const delay = delays[reason][retries[reason]++];
    if (delay === undefined) return false;
    const left = Math.max(0, timeLeft());
    // The jitter keeps parallel requests from all coming back at the same moment.
    const wait = retryAfter ?? Math.min(delay * (1 + Math.random() / 4), left / 2);
    if (waited + wait > MAX_WAIT_MS || wait > left) return false;
    waited += wait;
    await pause(wait, signal);
    return true;
  };
}

/** A Retry-After header in milliseconds. It holds either seconds or a date. */
export function parseRetryAfter(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const wait = /^\s*[\d.]+\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
