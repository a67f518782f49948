import { z } from 'zod';
import { CallError, httpError } from '../call-error.js';
import type { ModelReply, ToolCall } from '../model.js';
import { withoutThinking } from '../read-reply.js';

const text = z.string().nullish();
const callSchema = z.object({
  index: z.number().nullish(),
  id: text,
  function: z.object({ name: text, arguments: z.unknown().optional() }).nullish(),
});
const deltaSchema = z.object({
  content: z
    .union([text, z.array(z.object({ text })).transform((parts) => parts.map((part) => part.text ?? '').join(''))])
    .optional(),
  refusal: text,
  reasoning_content: text,
  reasoning: text,
  tool_calls: z.array(callSchema).nullish(),
});
const usageSchema = z.object({
  prompt_tokens: z.number().nullish(),
  completion_tokens: z.number().nullish(),
  prompt_tokens_details: z.object({ cached_tokens: z.number().nullish() }).nullish(),
});
const chunkSchema = z.object({
  choices: z
    .array(z.object({ delta: deltaSchema.nullish(), message: deltaSchema.nullish(), finish_reason: text }))
    .nullish(),
  usage: usageSchema.nullish(),
  error: z.unknown().optional(),
});
type Chunk = z.infer<typeof chunkSchema>;

/** Reads server-sent events, or the one JSON object of a server that does not stream. */
export function readCompletion(body: string): ModelReply {
  const { chunks, whole } = chunksOf(body);
  const failure = chunks.find((chunk) => chunk.error)?.error;
  if (failure)
    throw httpError(z.object({ code: z.number().min(400) }).safeParse(failure).data?.code ?? 500, errorText(failure));
  const choices = chunks.flatMap((chunk) => chunk.choices?.slice(0, 1) ?? []);
  const finish = choices.findLast((choice) => choice.finish_reason)?.finish_reason;
  if (!finish && !whole) throw new CallError('unreachable', 'the reply broke off');

  const deltas = choices.map((choice) => choice.delta ?? choice.message ?? {});
  const refused = finish === 'content_filter' || deltas.some((delta) => delta.refusal);
  const usage = chunks.findLast((chunk) => chunk.usage?.prompt_tokens)?.usage;
  return {
    text: withoutThinking(deltas.map((delta) => delta.content ?? '').join('')),
    toolCalls: joinCalls(deltas.flatMap((delta) => delta.tool_calls ?? [])),
    stop: refused ? 'refusal' : finish === 'length' ? 'length' : 'end',
    ...(usage && { usage: tokensOf(usage) }),
  };
}

function chunksOf(body: string): { chunks: Chunk[]; whole: boolean } {
  if (body.trimStart().startsWith('<')) throw new CallError('url', 'it answered with a web page');
  const plain = body.trimStart().startsWith('{');
  const events = plain
    ? [body]
    : body.split(/\r\n?|\n/).flatMap((line) => (line.startsWith('data:') ? [line.slice(5).trim()] : []));
  const chunks = events
    .filter((event) => event && event !== '[DONE]')
    .map((event) => chunkSchema.safeParse(parseOrKeep(event)).data);
  if (!chunks.every((chunk) => chunk !== undefined)) throw new CallError('busy', 'the reply is not a chat completion');
  return { chunks, whole: plain || events.includes('[DONE]') };
}

/** A call arrives in pieces. Not every server numbers them, so a new id also starts a new call. */
function joinCalls(pieces: z.infer<typeof callSchema>[]): ToolCall[] {
  const calls: { index: number | null; id: string; name: string; json: string }[] = [];
  for (const { index = null, id, function: part } of pieces) {
    let call = calls.findLast((known) => known.index === index);
    if (!call || (id ? id !== call.id : part?.name && call.name && index === null)) {
      call = { index, id: id ?? '', name: '', json: '' };
      calls.push(call);
    }
    const given = part?.arguments ?? '';
    call.name ||= part?.name ?? '';
    call.json += typeof given === 'string' ? given : JSON.stringify(given);
  }
  return calls.map(({ id, name, json }, at) => ({
    id: id || `call_${at}`,
    name,
    arguments: parseOrKeep(json || '{}'),
  }));
}

const WRITTEN_CALL = /<tool_call>([^]*?)(?:<\/tool_call>|$)/g;
const writtenCallSchema = z.object({ name: z.string(), arguments: z.unknown().optional() });

/**
 * llama.cpp leaves a call in the text when the model's template shows it no way to write one. Such a template drops
 * `tool_calls` from the history too, so the text stays. An answer that merely quotes a call is no call.
 */
export function withWrittenCalls(reply: ModelReply, turn: number): ModelReply {
  if (reply.toolCalls?.length || !reply.text.trimStart().startsWith('<tool_call>')) return reply;
  const toolCalls = [...reply.text.matchAll(WRITTEN_CALL)].flatMap(([, json = ''], at) => {
    const call = writtenCallSchema.safeParse(parseOrKeep(json)).data;
    return call ? [{ id: `call_${turn}_${at}`, name: call.name, arguments: call.arguments ?? {} }] : [];
  });
  return { ...reply, toolCalls };
}

function tokensOf(usage: z.infer<typeof usageSchema>): NonNullable<ModelReply['usage']> {
  const cacheRead = usage.prompt_tokens_details?.cached_tokens ?? 0;
  return {
    input: Math.max(0, (usage.prompt_tokens ?? 0) - cacheRead),
    output: usage.completion_tokens ?? 0,
    cacheRead,
  };
}

export function parseOrKeep(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

const errorSchema = z.object({ message: z.string(), code: z.unknown().optional(), n_ctx: z.number().optional() });

/** The message, with the fields that say what kind of error it is. */
export function errorText(body: unknown): string {
  const error = z.object({ error: z.unknown() }).safeParse(body).data?.error ?? body;
  const known = errorSchema.safeParse(error).data;
  if (!known) return (typeof error === 'string' ? error : JSON.stringify(error)).slice(0, 2000);
  const extras = [typeof known.code === 'string' && known.code, known.n_ctx && `n_ctx: ${known.n_ctx}`];
  return [known.message.slice(0, 2000), ...extras].filter(Boolean).join('; ');
}

// In characters. No answer repeats this much of itself word for word, three times in a row.
const ECHO = 2000;
const KEPT = 32_000;
const CHECK_EVERY = 500;

/** Ends a stream that was broken off, as a server ends one that reached its limit. */
export const CUT_OFF = 'data: {"choices":[{"finish_reason":"length"}]}';

/**
 * A small model can repeat itself until its limit, which on a CPU takes longer than the run may.
 * Feed this each line of the stream; it says when to stop listening.
 */
export function runawayWatch(): (line: string) => boolean {
  let written = '';
  let unchecked = 0;
  return (line) => {
    if (!line.startsWith('data:')) return false;
    const delta = chunkSchema.safeParse(parseOrKeep(line.slice(5))).data?.choices?.[0]?.delta;
    const piece = (delta?.reasoning_content ?? delta?.reasoning ?? '') + (delta?.content ?? '');
    written += piece;
    unchecked += piece.length;
    if (unchecked < CHECK_EVERY) return false;
    unchecked = 0;
    written = written.slice(-KEPT);
    return endsInLoop(written);
  };
}

function endsInLoop(written: string): boolean {
  const start = written.length - ECHO;
  const earlier = start > 0 ? written.lastIndexOf(written.slice(start), start - 1) : -1;
  return earlier >= 0 && written.endsWith(written.slice(earlier - start).repeat(3));
}
