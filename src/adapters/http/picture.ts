import type { Picture } from '../../core/result/issue.js';
import type { Env } from '../../core/settings/env.js';
import { openFetch } from '../workspace/network.js';
import { readBody } from './body.js';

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

/** Returns the picture, or why it was not read. Every redirect must be `allowed`. Only the first request gets `headers`. */
export async function fetchPicture(
  address: string,
  allowed: (url: URL) => boolean,
  env: Env,
  headers: Record<string, string> = {},
): Promise<Picture | string> {
  let url = URL.parse(address);
  for (let hop = 0; hop <= MAX_REDIRECTS && url && allowed(url); hop++) {
    const init = { headers: hop === 0 ? headers : {}, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
    const response: Response = await openFetch(env)(url, { ...init, redirect: 'manual' });
    const bytes = await readBody(response, MAX_PICTURE_BYTES);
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
