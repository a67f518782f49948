import { FaultError } from '../../core/result/causes.js';
import type { Picture } from '../../core/result/issue.js';
import type { Env } from '../../core/settings/env.js';
import { describeConnectionError, openFetch } from '../workspace/network.js';
import { readBody } from './body.js';
import { API_DELAYS, parseRetryAfter, startRetries } from './retry.js';

const REQUEST_TIMEOUT_MS = 30_000;
// In base64 this is under the 5 MB that Bedrock and Vertex AI accept.
const MAX_PICTURE_BYTES = 3_500_000;
const MAX_REDIRECTS = 3;

const SIGNATURES: [Picture['mediaType'], RegExp][] = [
  ['image/png', /^89504e47/],
  ['image/jpeg', /^ffd8ff/],
  ['image/gif', /^47494638/],
  ['image/webp', /^52494646.{8}57454250/],
];

/**
 * Returns the picture, or why it cannot be used. Rejects with a fault if its host is down.
 * Every redirect must be `allowed`. Only the first request gets `headers`.
 */
export async function fetchPicture(
  address: string,
  allowed: (url: URL) => boolean,
  env: Env,
  headers: Record<string, string> = {},
): Promise<Picture | string> {
  let url = URL.parse(address);
  for (let hop = 0; hop <= MAX_REDIRECTS && url && allowed(url); hop++) {
    const { response, bytes } = await download(url, env, hop === 0 ? headers : {});
    const location = response.headers.get('location');
    if (response.status >= 300 && location) {
      url = URL.parse(location, url.href);
      continue;
    }
    if (!response.ok) return `its host answered ${response.status}`;
    if (!bytes) return 'it is over 3.5 MB';
    const [mediaType] = SIGNATURES.find(([, start]) => start.test(bytes.toString('hex', 0, 12))) ?? [];
    return mediaType ? { mediaType, data: bytes.toString('base64') } : 'it is not a PNG, JPEG, GIF or WebP';
  }
  return "it is not among the tracker's own attachments";
}

async function download(url: URL, env: Env, headers: Record<string, string>) {
  const retry = startRetries(API_DELAYS);
  for (;;) {
    let problem: string;
    let willRetry: boolean;
    try {
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
      const response = await openFetch(env)(url, { headers, signal, redirect: 'manual' });
      const bytes = await readBody(response, MAX_PICTURE_BYTES);
      if (response.status !== 429 && response.status < 500) return { response, bytes };
      problem = `status ${response.status}`;
      willRetry = await retry('busy', parseRetryAfter(response.headers.get('retry-after')));
    } catch (error) {
      problem = describeConnectionError(error).reason;
      willRetry = await retry('unreachable');
    }
    if (willRetry) continue;
    throw new FaultError({
      cause: 'tracker',
      reason: `A picture in the issue could not be fetched from ${url.host} (${problem}).`,
      remedy: 'Run again later. If this machine cannot reach that host, set images to false.',
    });
  }
}
