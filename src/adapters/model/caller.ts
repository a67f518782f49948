import { once } from 'node:events';
import type { Fault } from '../../core/result/review.js';
import { count } from '../../core/text/clip.js';
import type { Redact } from '../../core/text/redact.js';
import { type RetryDelays, type RetryOptions, startRetries } from '../http/retry.js';
import type { Budget } from './budget.js';
import { asCallError, type CallError, contextSizeIn, tokenLimitIn } from './call-error.js';
import type { PriceLookup } from './catalogue.js';
import {
  abortFault,
  callFault,
  type ReplyDefect,
  badReplyFault,
  overflowFault,
  type ModelRole,
  refusalFault,
} from './faults.js';
import type { Model, ModelReply, ModelRequest, Picture } from './model.js';
import { picturesRefusedBy, withoutRefused } from './refused-pictures.js';
import {
  charactersOf,
  type ContextWindow,
  estimateTokens,
  picturesOf,
  type Tokens,
  tokensOf,
  totalInput,
} from './size.js';

// A busy server gets about four minutes. A wrong address should fail sooner.
const SERVER_DELAYS: RetryDelays = {
  busy: [1000, 3000, 8000, 15_000, 30_000, 60_000, 60_000, 60_000],
  unreachable: [1000, 3000, 10_000],
};
// A library user's own client has already done its waiting.
const INJECTED_DELAYS: RetryDelays = { busy: [0, 0], unreachable: [0, 0] };
const MAX_BAD_REPLIES = 2;

export type Turn = Omit<ModelRequest, 'maxOutputTokens' | 'signal'>;
export type SendResult =
  | {
      ok: true;
      reply: ModelReply & { usage: Tokens };
      model: string;
      blind?: boolean;
      /** Only for a replayed reply: the text of the later replies in its conversation. */
      laterReplies?: string;
    }
  | { ok: false; fault: Fault };
export type Send = (turn: Turn) => Promise<SendResult>;

export interface CallContext {
  model: Model;
  role: ModelRole;
  context: ContextWindow;
  budget: Budget;
  priceLookup: PriceLookup;
  signal: AbortSignal;
  retry: RetryOptions;
  redact: Redact;
  notice(text: string): void;
}

type Attempt = SendResult | { defect: ReplyDefect } | { error: CallError };

/** Gets one usable reply, within the retries, the budget and the deadline. After a set-up error, later calls fail at once. */
export function createSender(call: CallContext): Send {
  let setupFault: SendResult | undefined;
  const refused = new WeakSet<Picture>();
  return async (turn) => {
    const sent = setupFault ?? (await sendWithRetries(call, turn, refused));
    if (!sent.ok && sent.fault.cause === 'setup') setupFault = sent;
    return sent;
  };
}

const failed = (fault: Fault): SendResult => ({ ok: false, fault });

async function sendWithRetries(call: CallContext, original: Turn, refused: WeakSet<Picture>): Promise<SendResult> {
  const { context, role, signal } = call;
  const retry = startRetries(role.endpoint ? SERVER_DELAYS : INJECTED_DELAYS, { ...call.retry, signal });
  let badReplies = 0;
  let narrowed = false;
  for (;;) {
    const turn = { ...original, messages: original.messages.map((message) => withoutRefused(message, refused)) };
    const { capacity } = context;
    const result = await attempt(call, turn);
    if ('ok' in result) return result.ok ? noteRefusedPictures(call, original, refused, result) : result;
    if ('defect' in result) {
      if (++badReplies === MAX_BAD_REPLIES) return failed(badReplyFault(role, result.defect));
      continue;
    }
    const { error } = result;
    const pictures = picturesRefusedBy(error, turn.messages);
    for (const picture of pictures) refused.add(picture);
    if (pictures.length > 0) continue;
    if (error.failure === 'context') {
      const [characters, limit] = [charactersOf(turn), tokenLimitIn(error.message)];
      if (limit)
        call.notice(
          `The account may send ${call.model.name} only ${count(limit, 'token')} a minute, so requests were made smaller. Raise its rate limit.`,
        );
      context.narrow(contextSizeIn(error.message));
      // The prompt may fit, once the reply is given less of the context. A parallel call may have narrowed it first.
      const fits = context.capacity < capacity && characters <= context.capacity;
      if (narrowed || !fits) return overflow(call, characters);
      narrowed = true;
      continue;
    }
    const fault = callFault(role, error, call.redact(error.message));
    if (error.failure !== 'busy' && error.failure !== 'unreachable') return failed(fault);
    try {
      if (!(await retry(error.failure, error.retryAfter))) return failed(fault);
    } catch {
      const aborted = abortFault(role, signal);
      return failed({ ...aborted, reason: `${aborted.reason} ${fault.reason}` });
    }
  }
}

/** A reply that saw no picture is `blind`. If it saw only some, a notice names the others. */
function noteRefusedPictures(
  call: CallContext,
  { messages }: Turn,
  refused: WeakSet<Picture>,
  sent: SendResult & { ok: true },
): SendResult {
  const all = messages.flatMap(picturesOf);
  const numbers = all.flatMap((picture, index) => (refused.has(picture) ? index + 1 : []));
  if (numbers.length > 0 && numbers.length === all.length) return { ...sent, blind: true };
  for (const number of numbers)
    call.notice(
      `The model's server refused picture ${number} of ${all.length}, so it went unread. Attach a smaller copy.`,
    );
  return sent;
}

async function attempt(call: CallContext, turn: Turn): Promise<Attempt> {
  const { model, context, budget, signal } = call;
  const characters = charactersOf(turn);
  if (context.cannotHold(characters)) return overflow(call, characters);
  const wanted = { input: estimateTokens(characters), output: context.replyTokens(characters) };
  const allowance = await budget.allow(wanted, call.priceLookup(model.name, wanted.input));
  if ('cause' in allowance) return failed(allowance);
  try {
    const reply = await untilAborted(
      () => model.complete({ ...turn, maxOutputTokens: allowance.outputTokens, signal }),
      signal,
    );
    const usage = tokensOf(turn, reply);
    charge(call, usage);
    for (const notice of reply.notices ?? []) call.notice(notice);
    if (reply.stop === 'length' && allowance.limit) return failed(allowance.limit);
    if (reply.stop === 'context') {
      context.narrow(reply.usage && totalInput(usage) + usage.output);
      return overflow(call, characters);
    }
    // The same request would be refused again, and paid for again.
    if (reply.stop === 'refusal') return failed(refusalFault(call.role, reply.refusalCategory));
    const defect = defectOf(reply);
    return defect ? { defect } : { ok: true, reply: { ...reply, usage }, model: model.name };
  } catch (error) {
    return signal.aborted ? failed(abortFault(call.role, signal)) : { error: asCallError(error) };
  } finally {
    allowance.release();
  }
}

function charge(call: CallContext, usage: Tokens): void {
  const { name } = call.model;
  const price = call.priceLookup(name, totalInput(usage));
  call.budget.charge(usage, price);
  if (!price)
    call.notice(
      `The model "${name}" has no known price, so max-cost cannot be enforced. Give the setting price. For example, 2/10 means 2 dollars for a million input tokens, and 10 for a million output tokens.`,
    );
}

function overflow({ context, role }: CallContext, characters: number): SendResult {
  context.overflowed(characters);
  return failed(overflowFault(role, characters));
}

function defectOf({ text, toolCalls, stop }: ModelReply): ReplyDefect | null {
  const empty = !text.trim() && !toolCalls?.length;
  if (stop === 'length') return empty ? 'thinking' : 'cut-off';
  return empty ? 'empty' : null;
}

/** Rejects when the signal fires, since a library user's model may ignore it. */
async function untilAborted<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  const done = new AbortController();
  // The timer of AbortSignal.timeout does not keep the process alive, so it could exit with no result.
  const awake = setInterval(() => {}, 60_000);
  const aborted = once(signal, 'abort', { signal: done.signal }).then(() => Promise.reject(signal.reason as Error));
  try {
    return await Promise.race([aborted, Promise.resolve().then(work)]);
  } finally {
    clearInterval(awake);
    done.abort();
  }
}
