import { setTimeout as sleep } from 'node:timers/promises';
import { openFetch, connectionTrouble } from '../../workspace/network.js';

// GitHub itself gives up on a request after ten seconds.
const REQUEST_TIMEOUT_MS = 15_000;
const TOTAL_WAIT_MS = 150_000;
const UNSTATED_LIMIT_MS = 60_000;
export const BACKOFF_MS = [500, 2000];

/**
 * A `fetch` that waits out short rate limits and repeats failed requests, within one allowance of waiting.
 * A failed request that creates a comment or a review may have landed, so it is left to `createOnce`.
 */
export function patientFetch(): (url: string, init: RequestInit) => Promise<Response> {
  const fetch = openFetch(process.env);
  let allowance = TOTAL_WAIT_MS;
  return async (url, init) => {
    const creates = init.method === 'POST' && /\/(comments|reviews)$/.test(url);
    for (let attempt = 0; ; attempt++) {
      const { response, limitedFor } = await send(fetch, url, init);
      const failed = response.status >= 500 && !creates;
      const backoff = BACKOFF_MS[attempt];
      const wait = limitedFor ?? (failed ? backoff : undefined);
      if (wait === undefined || backoff === undefined || wait > allowance) return response;
      allowance -= wait;
      await sleep(wait);
    }
  };
}

/** Reads the whole body within the time limit. Every rate limit comes back as 429, a lost connection as 504, and a barred one as 407. */
async function send(
  fetch: typeof globalThis.fetch,
  url: string,
  init: RequestInit,
): Promise<{ response: Response; limitedFor?: number }> {
  try {
    const answer = await fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    const body = await answer.text();
    const { headers } = answer;
    if (!isRateLimit(answer, body)) return { response: new Response(body || null, { status: answer.status, headers }) };
    return { response: failure(429, 'the rate limit is spent'), limitedFor: statedWait(headers) };
  } catch (error) {
    const { reason, lasting } = connectionTrouble(error);
    return { response: failure(lasting ? 407 : 504, reason) };
  }
}

function failure(status: number, message: string): Response {
  return Response.json({ message }, { status });
}

function isRateLimit({ status, headers }: Response, body: string): boolean {
  if (status === 200) return headers.get('x-ratelimit-remaining') === '0' && /"type":\s*"RATE_LIMIT/.test(body);
  return status === 429 || (status === 403 && (headers.has('retry-after') || /rate limit/i.test(body)));
}

function statedWait(headers: Headers): number {
  const [after, reset] = [Number(headers.get('retry-after') ?? NaN), Number(headers.get('x-ratelimit-reset') ?? NaN)];
  if (after >= 0) return after * 1000;
  if (headers.get('x-ratelimit-remaining') === '0' && reset >= 0) return Math.max(0, reset * 1000 - Date.now()) + 1000;
  return UNSTATED_LIMIT_MS;
}
