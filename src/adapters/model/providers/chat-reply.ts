import { z } from 'zod';
import { parseOrKeep } from '../../../core/text/json.js';
import { CallError, streamError } from '../call-error.js';
import type { ModelReply, ToolCall } from '../model.js';
import { withoutThinking } from '../read-reply.js';
import { eventsIn } from './exchange.js';

const text = z.string().nullish();
const callSchema = z.looseObject({
  type: text,
  index: z.number().nullish(),
  id: text,
  function: z.object({ name: text, arguments: z.unknown().optional() }).nullish(),
});
const deltaSchema = z.looseObject({
  role: text,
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
export const chunkSchema = z.object({
  choices: z
    .array(z.object({ delta: deltaSchema.nullish(), message: deltaSchema.nullish(), finish_reason: text }))
    .nullish(),
  usage: usageSchema.nullish(),
  error: z.unknown().optional(),
});
type Fields = Record<string, unknown>;

/** The assistant's message as it came. Gemini and DeepSeek refuse a conversation that lacks their own fields. */
export interface Original {
  content: string;
  fields: Fields;
  /** The server's extra fields on each tool call. */
  calls: Fields[];
}

export function readCompletion(body: string): ModelReply {
  const { events, whole } = eventsIn(body);
  const chunks = events.map((event) => chunkSchema.safeParse(event).data);
  if (!chunks.every((chunk) => chunk !== undefined)) throw new CallError('busy', 'the reply is not a chat completion');
  const failure = chunks.find((chunk) => chunk.error)?.error;
  if (failure) throw streamError(failure);
  const choices = chunks.flatMap((chunk) => chunk.choices?.slice(0, 1) ?? []);
  const finish = choices.findLast((choice) => choice.finish_reason)?.finish_reason;
  if (!finish && !whole) throw new CallError('unreachable', 'the reply broke off');

  const deltas = choices.map((choice) => choice.delta ?? choice.message ?? {});
  const refused = finish === 'content_filter' || deltas.some((delta) => delta.refusal);
  const usage = chunks.findLast((chunk) => chunk.usage?.prompt_tokens)?.usage;
  const content = deltas.map((delta) => delta.content ?? '').join('');
  const calls = joinCalls(deltas.flatMap((delta) => delta.tool_calls ?? []));
  const fields = joinFields(deltas, ['role', 'content', 'tool_calls', 'refusal']);
  return {
    text: withoutThinking(content),
    toolCalls: calls.map(({ call }) => call),
    native: { content, fields, calls: calls.map((call) => call.fields) } satisfies Original,
    stop: refused ? 'refusal' : finish === 'length' ? 'length' : 'end',
    ...(finish === 'content_filter' && { refusalCategory: finish }),
    ...(usage && { usage: tokensOf(usage) }),
  };
}

/** A call arrives in pieces. Not every server numbers them, so a new id also starts a new call. */
function joinCalls(pieces: z.infer<typeof callSchema>[]): { call: ToolCall; fields: Fields }[] {
  const calls: { index: number | null; id: string; name: string; json: string; more: Fields[] }[] = [];
  for (const { index = null, id, function: part, ...more } of pieces) {
    let call = calls.findLast((known) => known.index === index);
    if (!call || (id ? id !== call.id : part?.name && call.name && index === null)) {
      call = { index, id: id ?? '', name: '', json: '', more: [] };
      calls.push(call);
    }
    const given = part?.arguments ?? '';
    call.more.push(more);
    call.name ||= part?.name ?? '';
    call.json += typeof given === 'string' ? given : JSON.stringify(given);
  }
  return calls.map(({ id, name, json, more }, at) => ({
    call: { id: id || `call_${at}`, name, arguments: parseOrKeep(json || '{}') },
    fields: joinFields(more, ['type']),
  }));
}

/** The fields besides the `known` ones. Reasoning and lists arrive in pieces. Of any other field, the last value counts. */
function joinFields(pieces: Fields[], known: string[]): Fields {
  const joined = new Map<string, unknown>();
  for (const [name, value] of pieces.flatMap((piece) => Object.entries(piece))) {
    const before = joined.get(name);
    if (value === null || value === undefined || known.includes(name)) continue;
    if (Array.isArray(value))
      joined.set(name, (value as Fields[]).reduce(addPart, Array.isArray(before) ? before : []));
    else if (typeof value === 'string' && typeof before === 'string' && /reason|think/.test(name))
      joined.set(name, before + value);
    else joined.set(name, value);
  }
  return Object.fromEntries(joined);
}

/** A router streams one block of reasoning as many parts, and its signature, which comes last, covers them all. */
function addPart(parts: (Fields | null)[], part: Fields | null): (Fields | null)[] {
  const last = parts.at(-1);
  const name = ['text', 'summary', 'thinking'].find((key) => typeof last?.[key] === 'string');
  if (name && last && !last.signature && last.type === part?.type && last.index === part?.index)
    Object.assign(last, part, {
      [name]: [last[name], part?.[name]].filter((piece) => typeof piece === 'string').join(''),
    });
  else parts.push(part);
  return parts;
}

const WRITTEN_CALL = /<tool_call>([^]*?)(?:<\/tool_call>|$)/g;
const writtenCallSchema = z.object({ name: z.string(), arguments: z.unknown().optional() });

/**
 * llama.cpp leaves a call in the text when the model's template shows it no way to write one. Such a template drops
 * `tool_calls` from the history too, so the text stays. A call that is only quoted inside an answer is ignored.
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
