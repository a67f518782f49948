/** Why a call failed. Only `busy` and `unreachable` are worth a retry. */
export type CallFailure =
  'busy' | 'unreachable' | 'context' | 'rejected' | 'key' | 'billing' | 'sign-in' | 'model' | 'url';

export class CallError extends Error {
  override name = 'CallError';
  readonly failure: CallFailure;
  /** Seconds that the server asked us to wait. */
  readonly retryAfter: number | undefined;

  constructor(failure: CallFailure, message: string, retryAfter?: number) {
    super(message);
    this.failure = failure;
    this.retryAfter = retryAfter;
  }
}

const OVERFLOW =
  /context[ _](?:size|length|window|limit)|prompt is too long|maximum model length|too many tokens|input is too long/i;
const NO_CREDIT = /credit balance|insufficient_quota|usage limits/i;
const BAD_KEY = /api[ _-]?key/i;
const BAD_MODEL = /model_not_found|(?:unknown|invalid|valid) model|model.{0,100}(?:not found|does not exist)/i;

export function httpError(status: number, detail: string, retryAfter?: string | null): CallError {
  return new CallError(failureOf(status, detail), `HTTP ${status}: ${detail}`, secondsOf(retryAfter));
}

function failureOf(status: number, detail: string): CallFailure {
  if (status === 402 || NO_CREDIT.test(detail)) return 'billing';
  if (status === 401 || status === 403) return 'key';
  if ([408, 409, 429].includes(status)) return 'busy';
  if (status === 413 || OVERFLOW.test(detail)) return 'context';
  if (status >= 500) return 'busy';
  if (status === 404) return /model/i.test(detail) ? 'model' : 'url';
  if (status < 400 || status === 405) return 'url';
  if (BAD_KEY.test(detail)) return 'key';
  return BAD_MODEL.test(detail) ? 'model' : 'rejected';
}

function secondsOf(retryAfter: string | null | undefined): number | undefined {
  if (!retryAfter) return undefined;
  const seconds = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** For what an injected model throws. Most clients put the HTTP status in `status`. */
export function asCallError(error: unknown): CallError {
  if (error instanceof CallError) return error;
  if (!(error instanceof Error)) return new CallError('busy', String(error), 0);
  const failure =
    'status' in error && typeof error.status === 'number' ? failureOf(error.status, error.message) : 'busy';
  // Such a client has done its own waiting.
  return new CallError(failure, error.message, 0);
}

/** `fetch` hides the reason, such as ECONNREFUSED, in `cause`. */
export function connectionError(error: unknown): CallError {
  let root = error;
  for (let depth = 0; depth < 5 && root instanceof Error && root.cause; depth++) root = root.cause;
  const { message, code } = root as NodeJS.ErrnoException;
  return new CallError('unreachable', message || code || 'no connection');
}

/** The size of the context, where an overflow error states it. */
export function statedWindow(message: string): number | undefined {
  const match = /(?:n_ctx"?:\s?|context size \(|(?:context|model) length (?:is|of) (?:only )?|> )(\d{3,8})/.exec(
    message,
  );
  return match ? Number(match[1]) : undefined;
}
