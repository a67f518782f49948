import { FaultError } from '../../core/result/causes.js';
import type { Env } from '../../core/settings/env.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { parseOrKeep } from '../../core/text/json.js';
import { readBody } from '../http/body.js';
import { API_DELAYS, parseRetryAfter, startRetries } from '../http/retry.js';
import { openFetch, describeConnectionError, NETWORK_REMEDY } from '../workspace/network.js';

const REQUEST_TIMEOUT_MS = 30_000;
const MAX_ANSWER_BYTES = 20_000_000;

export interface Reply {
  status: number;
  headers: Headers;
  /** Undefined if the body is not JSON. */
  json: unknown;
}

interface Caller {
  /** The tracker's name, for messages. */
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
  const retry = startRetries(API_DELAYS);
  for (;;) {
    const reply = await send(caller, url, body);
    if (typeof reply === 'string') {
      if (!(await retry('unreachable'))) throw outage(caller.name, reply);
      continue;
    }
    const limited = reply.status === 429 || caller.isLimited?.(reply) === true;
    if (!limited && reply.status < 500) return reply;
    if (!(await retry('busy', statedWait(reply.headers, limited)))) throw outage(caller.name, reply, limited);
  }
}

/** Returns the reason as a string if no response came. */
async function send({ name, env, headers }: Caller, url: string, body?: object): Promise<Reply | string> {
  try {
    const response = await openFetch(env)(url, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: { accept: 'application/json', ...(body && { 'content-type': 'application/json' }), ...headers },
      redirect: 'manual',
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const text = (await readBody(response, MAX_ANSWER_BYTES))?.toString();
    if (text === undefined) return 'its answer is over 20 MB';
    const json = parseOrKeep(text);
    return { status: response.status, headers: response.headers, json: json === text ? undefined : json };
  } catch (error) {
    const { reason, lasting } = describeConnectionError(error);
    if (!lasting) return reason;
    throw new FaultError({
      cause: 'setup',
      reason: `A proxy or TLS error blocked the connection to ${name} (${reason}).`,
      remedy: NETWORK_REMEDY,
    });
  }
}

/** Jira gives seconds or a time, and Linear milliseconds since 1970. */
function statedWait(headers: Headers, limited: boolean): number | undefined {
  const after = parseRetryAfter(headers.get('retry-after'));
  const reset = Date.parse(headers.get('x-ratelimit-reset') ?? '') || Number(headers.get('x-ratelimit-requests-reset'));
  if (after !== undefined) return after;
  return limited && reset > 0 ? Math.max(0, reset - Date.now()) : undefined;
}

export function outage(name: string, reply: Reply | string, limited = false): FaultError {
  const detail = typeof reply === 'string' ? reply : `status ${reply.status}`;
  return new FaultError(
    limited
      ? {
          cause: 'tracker',
          reason: `${name}'s rate limit was reached.`,
          remedy: 'Run again once it has reset.',
          limit: 'rate',
        }
      : { cause: 'tracker', reason: `${name} gave no usable answer (${detail}).`, remedy: 'Run again later.' },
  );
}
