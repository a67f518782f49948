import { once } from 'node:events';
import type { Fault } from '../../core/result/review.js';
import type { Redact } from '../../core/text/redact.js';
import { type RetryDelays, type RetryOptions, startRetries } from '../http/retry.js';
import type { Budget } from './budget.js';
import { asCallError, type CallError, statedWindow } from './call-error.js';
import type { Tariff } from './catalogue.js';
import { abortFault, callFault, type Flaw, flawFault, overflowFault, type Party } from './faults.js';
import type { Message, Model, ModelReply, ModelRequest, Picture } from './model.js';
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
const TRIES_AFTER_A_FLAW = 2;

export type Turn = Omit<ModelRequest, 'maxOutputTokens' | 'signal'>;
export type Sent =
  | {
      ok: true;
      reply: ModelReply & { usage: Tokens };
      model: string;
      blind?: boolean;
      /** Only for a replayed reply: the text of the later replies in its conversation. */
      laterReplies?: string;
    }
  | { ok: false; fault: Fault };
export type Send = (turn: Turn) => Promise<Sent>;

export interface Line {
  model: Model;
  party: Party;
  context: ContextWindow;
  budget: Budget;
  tariff: Tariff;
  signal: AbortSignal;
  retry: RetryOptions;
  redact: Redact;
  notice(text: string): void;
}

type Try = Sent | { flaw: Flaw } | { error: CallError };

/** Gets one usable reply, within the retries, the budget and the deadline. A set-up fault is never tried again. */
export function caller(line: Line): Send {
  let setupFault: Sent | undefined;
  const refused = new WeakSet<Picture>();
  return async (turn) => {
    const sent = setupFault ?? (await sendWithRetries(line, turn, refused));
    if (!sent.ok && sent.fault.cause === 'setup') setupFault = sent;
    return sent;
  };
}

const failed = (fault: Fault): Sent => ({ ok: false, fault });

async function sendWithRetries(line: Line, whole: Turn, refused: WeakSet<Picture>): Promise<Sent> {
  const { context, party, signal } = line;
  const retry = startRetries(party.endpoint ? SERVER_DELAYS : INJECTED_DELAYS, { ...line.retry, signal });
  let flaws = 0;
  let narrowed = false;
  for (;;) {
    const turn = { ...whole, messages: whole.messages.map((message) => withoutRefused(message, refused)) };
    const result = await attempt(line, turn);
    const blind = whole.messages.flatMap(picturesOf).some((picture) => refused.has(picture));
    if ('ok' in result) return result.ok && blind ? { ...result, blind } : result;
    if ('flaw' in result) {
      if (++flaws === TRIES_AFTER_A_FLAW) return failed(flawFault(party, result.flaw));
      continue;
    }
    const { error } = result;
    const pictures = turn.messages.flatMap(picturesOf);
    if (pictures.length > 0 && /image|vision\b|multimodal/i.test(error.message)) {
      for (const picture of pictures) refused.add(picture);
      continue;
    }
    if (error.failure === 'context') {
      const characters = charactersOf(turn);
      // The prompt may fit, once the reply is given less of the context.
      const fits = context.narrow(statedWindow(error.message)) && characters <= context.capacity;
      if (narrowed || !fits) return overflow(line, characters);
      narrowed = true;
      continue;
    }
    const fault = callFault(party, error, line.redact(error.message));
    if (error.failure !== 'busy' && error.failure !== 'unreachable') return failed(fault);
    try {
      if (!(await retry(error.failure, error.retryAfter))) return failed(fault);
    } catch {
      const aborted = abortFault(party, signal);
      return failed({ ...aborted, reason: `${aborted.reason} ${fault.reason}` });
    }
  }
}

function withoutRefused(message: Message, refused: WeakSet<Picture>): Message {
  if (message.role !== 'user' || !message.pictures?.some((picture) => refused.has(picture))) return message;
  return {
    role: 'user',
    text: `${message.text}\n\nThe pictures could not be shown to you. Do not guess what they hold.`,
  };
}

async function attempt(line: Line, turn: Turn): Promise<Try> {
  const { model, context, budget, signal } = line;
  const characters = charactersOf(turn);
  if (context.cannotHold(characters)) return overflow(line, characters);
  const wanted = { input: estimateTokens(characters), output: context.replyTokens(characters) };
  const allowance = await budget.allow(wanted, line.tariff(model.name, wanted.input));
  if ('cause' in allowance) return failed(allowance);
  try {
    const reply = await untilAborted(
      () => model.complete({ ...turn, maxOutputTokens: allowance.outputTokens, signal }),
      signal,
    );
    const usage = tokensOf(turn, reply);
    charge(line, usage);
    for (const notice of reply.notices ?? []) line.notice(notice);
    if (reply.stop === 'length' && allowance.limit) return failed(allowance.limit);
    if (reply.stop === 'context') {
      context.narrow(reply.usage && totalInput(usage) + usage.output);
      return overflow(line, characters);
    }
    const flaw = flawOf(reply);
    return flaw ? { flaw } : { ok: true, reply: { ...reply, usage }, model: model.name };
  } catch (error) {
    return signal.aborted ? failed(abortFault(line.party, signal)) : { error: asCallError(error) };
  } finally {
    allowance.release();
  }
}

function charge(line: Line, usage: Tokens): void {
  const { name } = line.model;
  const price = line.tariff(name, totalInput(usage));
  line.budget.charge(usage, price);
  if (!price) line.notice(`${name} has no known price, so max-cost cannot be enforced. Set price; 0/0 is free.`);
}

function overflow({ context, party }: Line, characters: number): Sent {
  context.overflowed(characters);
  return failed(overflowFault(party, characters));
}

function flawOf({ text, toolCalls, stop }: ModelReply): Flaw | null {
  if (stop === 'refusal') return 'refusal';
  const empty = !text.trim() && !toolCalls?.length;
  if (stop === 'length') return empty ? 'thinking' : 'cut-off';
  return empty ? 'empty' : null;
}

/** An injected model may ignore the signal. */
async function untilAborted<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  const done = new AbortController();
  // A deadline's own timer would let the process end with no result.
  const awake = setInterval(() => {}, 60_000);
  const aborted = once(signal, 'abort', { signal: done.signal }).then(() => Promise.reject(signal.reason as Error));
  try {
    return await Promise.race([aborted, Promise.resolve().then(work)]);
  } finally {
    clearInterval(awake);
    done.abort();
  }
}
