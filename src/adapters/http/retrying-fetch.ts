import { API_DELAYS, MAX_WAIT_MS, parseRetryAfter, realSleep, type Sleep, startRetries } from './retry.js';
import { openFetch, describeConnectionError } from '../workspace/network.js';

// GitHub itself gives up on a request after ten seconds.
const REQUEST_TIMEOUT_MS = 15_000;
// GitHub's advice for a rate limit that names no time.
const DEFAULT_RATE_LIMIT_WAIT_MS = 60_000;

/**
 * A `fetch` for a code host, which waits out rate limits and retries server errors. All its requests share one waiting budget.
 * A failed request to create a comment or a review may have succeeded, so `createOnce` retries those instead.
 */
export function retryingFetch(sleep: Sleep = realSleep): (url: string, init: RequestInit) => Promise<Response> {
  const fetch = openFetch(process.env);
  let budget = MAX_WAIT_MS;
  const options = {
    // Short retries stay possible after the budget is spent, so that the final status can still be set.
    timeLeft: () => Math.max(budget, 3000),
    sleep(milliseconds: number) {
      budget -= milliseconds;
      return sleep(milliseconds);
    },
  };
  return async (url, init) => {
    const creates = init.method === 'POST' && /\/(comments|reviews|assets)$/.test(url);
    const retry = startRetries(API_DELAYS, options);
    for (;;) {
      const { response, unreachable, retryAfter } = await send(fetch, url, init);
      const mayRetry = response.status === 429 || (response.status >= 500 && !creates);
      if (!mayRetry || !(await retry(unreachable ? 'unreachable' : 'busy', retryAfter))) return response;
    }
  };
}

/** Reads the whole body within the time limit. A rate limit becomes 429, a lost connection 504, and a proxy or TLS error 407. */
async function send(
  fetch: typeof globalThis.fetch,
  url: string,
  init: RequestInit,
): Promise<{ response: Response; unreachable?: boolean; retryAfter?: number | undefined }> {
  try {
    const answer = await fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    const body = await answer.text();
    const { status, headers } = answer;
    const retryAfter = parseRetryAfter(headers.get('retry-after'));
    return isRateLimit(answer, body)
      ? { response: failure(429, 'the rate limit was reached'), retryAfter: retryAfter ?? timeUntilReset(headers) }
      : { response: new Response(body || null, { status, headers }), retryAfter };
  } catch (error) {
    const { reason, lasting } = describeConnectionError(error);
    return { response: failure(lasting ? 407 : 504, reason), unreachable: true };
  }
}

function failure(status: number, message: string): Response {
  return Response.json({ message }, { status });
}

function isRateLimit({ status, headers }: Response, body: string): boolean {
  if (status === 200) return headers.get('x-ratelimit-remaining') === '0' && /"type":\s*"RATE_LIMIT/.test(body);
  return status === 429 || (status === 403 && (headers.has('retry-after') || /rate limit/i.test(body)));
}

function timeUntilReset(headers: Headers): number {
  const reset = Number(headers.get('x-ratelimit-reset') ?? NaN);
  if (headers.get('x-ratelimit-remaining') === '0' && reset >= 0) return Math.max(0, reset * 1000 - Date.now()) + 1000;
  return DEFAULT_RATE_LIMIT_WAIT_MS;
}
