import { setTimeout as sleep } from 'node:timers/promises';
import type { Picture } from '../model/model.js';
import { FaultError } from '../../core/result/causes.js';
import type { Env } from '../../core/settings/env.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { parseOrKeep } from '../../core/text/json.js';
import { openFetch, connectionTrouble, CHECK_THE_NETWORK } from '../workspace/network.js';

const REQUEST_TIMEOUT_MS = 30_000;
const BACKOFF_MS = [500, 2000];
const LONGEST_WAIT_MS = 60_000;
const MAX_ANSWER_BYTES = 20_000_000;
// In base64 this is under the 5 MB that Bedrock and Vertex AI take.
const MAX_PICTURE_BYTES = 3_500_000;
const MAX_REDIRECTS = 3;

export interface Reply {
  status: number;
  headers: Headers;
  /** Undefined if the body is not JSON. */
  json: unknown;
}

interface Caller {
  /** The tracker's, for messages. */
  name: string;
  env: Env;
  headers: Record<string, string>;
  isLimited?(reply: Reply): boolean;
}

/** Reads from a tracker, waiting out short limits. It follows no redirect, so credentials reach no other host. */
export async function request(caller: Caller, url: string, body?: object): Promise<Reply> {
  if (Object.values(caller.headers).some((value) => /[^ -~]/.test(value)))
    throw new SetupError(
      `The credentials for ${caller.name} hold a line break or an unusual character. Paste them again.`,
    );
  for (let attempt = 0; ; attempt++) {
    const reply = await send(caller, url, body);
    const limited = typeof reply !== 'string' && (reply.status === 429 || caller.isLimited?.(reply) === true);
    if (typeof reply !== 'string' && !limited && reply.status < 500) return reply;
    const backoff = BACKOFF_MS[attempt];
    const wait = backoff && (typeof reply === 'string' ? backoff : (statedWait(reply.headers, limited) ?? backoff));
    if (wait === undefined || wait > LONGEST_WAIT_MS) throw outage(caller.name, reply, limited);
    await sleep(wait);
  }
}

/** The reason, if no answer came. */
async function send({ name, env, headers }: Caller, url: string, body?: object): Promise<Reply | string> {
  try {
    const response = await openFetch(env)(url, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: { accept: 'application/json', ...(body && { 'content-type': 'application/json' }), ...headers },
      redirect: 'manual',
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const text = (await bytesOf(response, MAX_ANSWER_BYTES))?.toString();
    if (text === undefined) return 'its answer is over 20 MB';
    const json = parseOrKeep(text);
    return { status: response.status, headers: response.headers, json: json === text ? undefined : json };
  } catch (error) {
    const { reason, lasting } = connectionTrouble(error);
    if (!lasting) return reason;
    throw new FaultError({
      cause: 'setup',
      reason: `${name} cannot be connected to (${reason}).`,
      remedy: CHECK_THE_NETWORK,
    });
  }
}

/** Jira gives seconds or a time, and Linear milliseconds since 1970. */
function statedWait(headers: Headers, limited: boolean): number | undefined {
  const after = Number(headers.get('retry-after') ?? NaN) * 1000;
  const reset = Date.parse(headers.get('x-ratelimit-reset') ?? '') || Number(headers.get('x-ratelimit-requests-reset'));
  if (after >= 0) return after;
  return limited && reset > 0 ? Math.max(0, reset - Date.now()) : undefined;
}

export function outage(name: string, reply: Reply | string, limited = false): FaultError {
  const detail = typeof reply === 'string' ? reply : `status ${reply.status}`;
  return new FaultError(
    limited
      ? {
          cause: 'tracker',
          reason: `${name}'s rate limit is spent.`,
          remedy: 'Run again once it has reset.',
          limit: 'rate',
        }
      : { cause: 'tracker', reason: `${name} gave no usable answer (${detail}).`, remedy: 'Run again later.' },
  );
}

/** Null if there are more than `limit`. */
async function bytesOf({ body }: Response, limit: number): Promise<Buffer | null> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > limit) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const SIGNATURES: [Picture['mediaType'], RegExp][] = [
  ['image/png', /^89504e47/],
  ['image/jpeg', /^ffd8ff/],
  ['image/gif', /^47494638/],
  ['image/webp', /^52494646.{8}57454250/],
];

/** The picture, or why it was not read. Every address on the way must be `allowed`; `headers` go to the first alone. */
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
    const bytes = await bytesOf(response, MAX_PICTURE_BYTES);
    const location = response.headers.get('location');
    if (response.status >= 300 && location) {
      url = URL.parse(location, url.href);
      continue;
    }
    if (!response.ok) return `its host answered ${response.status}`;
    if (!bytes) return 'it is over 3.5 MB';
    const [mediaType] = SIGNATURES.find(([, start]) => start.test(bytes.toString('hex', 0, 12))) ?? [];
    return mediaType ? { mediaType, data: bytes.toString('base64') } : 'it is no PNG, JPEG, GIF or WebP';
  }
  return "it is not among the tracker's own attachments";
}
