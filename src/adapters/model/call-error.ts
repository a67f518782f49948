import { z } from 'zod';
import { parseOrKeep } from '../../core/text/json.js';
import { parseRetryAfter } from '../http/retry.js';
import { describeConnectionError } from '../workspace/network.js';
import type { Endpoint } from './endpoint.js';

/** Why a call failed. */
export type CallFailure =
  // Worth a retry.
  | 'busy'
  | 'unreachable'
  // Caused by this one request.
  | 'context'
  | 'content'
  // Lasts until someone corrects the set-up.
  | 'rejected'
  | 'key'
  | 'address'
  | 'billing'
  | 'sign-in'
  | 'model'
  | 'url'
  | 'network';

export class CallError extends Error {
  override name = 'CallError';
  readonly failure: CallFailure;
  /** Milliseconds that the server asked us to wait. */
  readonly retryAfter: number | undefined;

  constructor(failure: CallFailure, message: string, retryAfter?: number) {
    super(message);
    this.failure = failure;
    this.retryAfter = retryAfter;
  }
}

const OVERFLOW =
  /context[ _](?:size|length|window|limit)|prompt is too long|maximum model length|too many tokens|input is too long/i;
// Several services say this with 429, as if it were a rate limit. Their rate limits mention billing and quotas too.
const NO_CREDIT =
  /credit[_ ]balance|insufficient[_ ](?:quota|balance|credit|funds)|(?:spend(?:ing)?|usage|hard)[_ ](?:limit|cap)|billing_(?:not_active|error)|budget[_ ](?:has been )?exceeded|credits are depleted|\blimit: 0\b/i;
const CLOSED_ACCOUNT = /access_terminated|account_deactivated|organization_on_hold|account.{0,60}suspended/i;
// A filter that the issue or the code set off, or one reply that the server could not parse.
const CONTENT =
  /content[_ ](?:filter|policy|management|moderation|exists risk)|invalid_prompt|\bflagged\b|guardrail intervened|prohibited_content|inappropriate content|tool_use_failed|json_validate_failed|output_parse_failed|ModelErrorException|json_values_limit|invalid_image|surrogate|special token/i;
const TEMPORARY =
  /overloaded|temporarily unavailable|try again later|rate[_ ]limit|ServiceQuotaExceeded|ModelNotReady|RequestExpired/i;
// Bedrock's rate limit says "Too many tokens, please wait", which reads like an overflow.
const THROTTLED = /throttl|too many tokens(?:, please wait| per )/i;
// One request is larger than the account may send in a whole minute, so waiting does not help.
const OVER_TOKEN_LIMIT = /request too large.{0,200}tokens per min.{0,20}Limit (\d+)/i;
const BAD_KEY = /api[ _-]?key/i;
const BAD_MODEL =
  /model_not_found|model identifier is invalid|inference profile|(?:unknown|invalid|valid) model|model.{0,100}(?:not found|does not exist)/i;

export function httpError(status: number, detail: string, retryAfter?: string | null): CallError {
  const wait = parseRetryAfter(retryAfter) ?? (status === 429 ? waitIn(detail) : undefined);
  return new CallError(classifyFailure(status, detail), `HTTP ${status}: ${detail}`, wait);
}

const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const SHORTEST_WAIT_MS = 1000;

/** The wait that an error's text asks for, as in "try again in 1m30s". An error inside a stream has no Retry-After. */
function waitIn(detail: string): number | undefined {
  const duration = /(?:try again|retry) (?:in|after) ((?:\d+(?:\.\d+)? ?(?:ms|[smh]))+)/.exec(detail)?.[1];
  if (!duration) return undefined;
  const parts = [...duration.matchAll(/([\d.]+) ?(ms|[smh])/g)];
  const wait = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (MILLISECONDS[unit] ?? 0), 0);
  // Waits of a few milliseconds would use up the retries while parallel requests still hold the limit.
  return Math.max(SHORTEST_WAIT_MS, Math.ceil(wait));
}

/** An error counts as a set-up error unless it is known to be temporary or caused by this one request. */
function classifyFailure(status: number, detail: string): CallFailure {
  if (status === 402 || NO_CREDIT.test(detail)) return 'billing';
  if (CLOSED_ACCOUNT.test(detail)) return 'rejected';
  if (detail.includes('ip_not_in_allowed_range')) return 'address';
  if (detail.includes('request_body_timeout')) return 'unreachable';
  if (tokenLimitIn(detail)) return 'context';
  if (THROTTLED.test(detail)) return 'busy';
  if (status === 401) return 'key';
  if (status === 407) return 'network';
  if ([408, 409, 425, 429, 498, 499].includes(status)) return 'busy';
  if (status < 500 && CONTENT.test(detail)) return 'content';
  if (status === 403) return 'key';
  if (status === 413 || OVERFLOW.test(detail)) return 'context';
  if (status === 501) return 'rejected';
  if (status >= 500) return 'busy';
  if (status === 404) return /model|deployment/i.test(detail) ? 'model' : 'url';
  if (status < 400 || status === 405) return 'url';
  if (BAD_KEY.test(detail)) return 'key';
  if (BAD_MODEL.test(detail)) return 'model';
  return TEMPORARY.test(detail) ? 'busy' : 'rejected';
}

const label = z.union([z.string(), z.number()]).nullish().catch(null);
const errorSchema = z.object({
  message: z.string(),
  code: label,
  type: label,
  param: label,
  n_ctx: z.number().optional(),
  details: z.object({ error_code: label }).nullish().catch(null),
  metadata: z.object({ raw: z.unknown().optional() }).nullish().catch(null),
});

/** Google wraps an error in a list. */
function errorIn(body: unknown): unknown {
  const first: unknown = Array.isArray(body) ? body[0] : body;
  return z.object({ error: z.unknown() }).safeParse(first).data?.error ?? first;
}

/** The message in any service's error body, with the fields that say what kind of error it is. */
export function errorText(body: unknown): string {
  const error = errorIn(body) ?? '';
  const known = errorSchema.safeParse(error).data;
  if (!known) return (typeof error === 'string' ? error : JSON.stringify(error)).slice(0, 2000);
  const { message, code, type, param, details, metadata, n_ctx: window } = known;
  // OpenRouter's own message only says that the provider failed.
  const upstream =
    metadata?.raw &&
    errorText(typeof metadata.raw === 'string' ? parseOrKeep(metadata.raw.slice(0, 4000)) : metadata.raw);
  const parts = [
    message.slice(0, 2000),
    upstream,
    details?.error_code,
    code,
    type,
    param,
    window && `n_ctx: ${window}`,
  ];
  return [...new Set(parts.filter((part) => part && typeof part === 'string'))].join('; ');
}

const STATUS_BY_KIND = [
  [/authentication/, 401],
  [/permission|accessDenied/, 403],
  [/not_found/, 404],
  [/rate_limit|throttling|too_many_requests/, 429],
  [/invalid|validation|policy|filter/, 400],
] as const;

/** An error inside a stream. The HTTP status was 200, so its type or code decides. */
export function streamError(body: unknown): CallError {
  const { code, type } = errorSchema.safeParse(errorIn(body)).data ?? {};
  const byKind = STATUS_BY_KIND.find(([kind]) => kind.test(`${type} ${code}`))?.[1];
  return httpError(Number(code) >= 400 && Number(code) < 600 ? Number(code) : (byKind ?? 500), errorText(body));
}

/** Rejects a bad URL or key early. The error from `fetch` would look like an outage. */
export function checkedUrl({ url, key = '' }: Endpoint): URL {
  const target = URL.parse(url);
  if (!target || !/^https?:$/.test(target.protocol)) throw new CallError('url', 'expected an http or https URL');
  if (target.username || target.password) throw new CallError('url', 'the URL may not hold a user name or password');
  if (/[^ -~]/.test(key)) throw new CallError('key', 'it contains a line break or a non-ASCII character');
  return target;
}

/** Converts what a library user's model throws. Most clients put the HTTP status in `status`. */
export function asCallError(error: unknown): CallError {
  if (error instanceof CallError) return error;
  if (!(error instanceof Error)) return new CallError('busy', String(error), 0);
  const failure =
    'status' in error && typeof error.status === 'number' ? classifyFailure(error.status, error.message) : 'busy';
  // Such a client has already waited between its own retries.
  return new CallError(failure, error.message, 0);
}

export function connectionError(error: unknown): CallError {
  const { root, reason, lasting } = describeConnectionError(error);
  return root instanceof CallError ? root : new CallError(lasting ? 'network' : 'unreachable', reason);
}

/** The account's tokens per minute, where an error says that one request exceeds them. */
export function tokenLimitIn(message: string): number | undefined {
  return Number(OVER_TOKEN_LIMIT.exec(message)?.[1]) || undefined;
}

/** The most tokens that a request and its reply may have, where an overflow error states it. */
export function contextSizeIn(message: string): number | undefined {
  const match = /(?:n_ctx"?:\s?|context size \(|(?:context|model) length (?:is|of) (?:only )?|> )(\d{3,8})/.exec(
    message,
  );
  return match ? Number(match[1]) : tokenLimitIn(message);
}
