import { z } from 'zod';
import { digest } from '../../../core/text/digest.js';
import { parseOrKeep } from '../../../core/text/json.js';
import { CallError, streamError } from '../call-error.js';
import type { ClientOptions, Endpoint } from '../endpoint.js';
import { dataUrl, type Message, type Model, type ModelReply, type ModelRequest } from '../model.js';
import { eventsIn, servedModel } from './exchange.js';
import {
  type Fallback,
  type Effort,
  lessEffort,
  FeatureNegotiation,
  FORCED_TOOL,
  NO_STREAMING,
  otherEffort,
  withoutSchema,
} from './negotiation.js';

const SHORTEST_LIMIT = 16;

interface Dialect {
  /** Null for a model that does not reason. */
  effort: Effort | null;
  encryptedReasoning: boolean;
  format: boolean;
  cacheKey: boolean;
  stream: boolean;
}

/** A model behind OpenAI's Responses API, which takes reasoning and tools together. */
export function responsesModel(endpoint: Endpoint, access: ClientOptions): Model {
  const negotiation = new FeatureNegotiation<Dialect>({
    effort: endpoint.effort ?? 'medium',
    encryptedReasoning: true,
    format: true,
    cacheKey: true,
    stream: true,
  });

  function chooseFallback(
    model: string,
    request: ModelRequest,
    errorMessage: string,
    sent: Dialect,
  ): Fallback<Dialect> | null {
    if (sent.effort && /reasoning.effort|'reasoning'|supported values.*'medium'/.test(errorMessage))
      return otherEffort(model, sent.effort, endpoint.effort);
    if (sent.encryptedReasoning && /encrypted.content is not supported/.test(errorMessage))
      return { change: { encryptedReasoning: false } };
    const aboutSchema = /text\.format|response.format|json.schema/.test(errorMessage) || FORCED_TOOL.test(errorMessage);
    if (sent.format && request.schema && aboutSchema)
      return { change: { format: false }, notice: withoutSchema(model) };
    if (sent.cacheKey && errorMessage.includes('prompt_cache_key')) return { change: { cacheKey: false } };
    return sent.stream && NO_STREAMING.test(errorMessage) ? { change: { stream: false } } : null;
  }

  return servedModel(endpoint, access, (model, request, exchange) =>
    negotiation.send(
      async (dialect) => {
        const reply = readResponse(await exchange('responses', request, toBody(model, request, dialect)));
        if (reply.stop === 'length') negotiation.fallBack(lessEffort(model, dialect.effort));
        return reply;
      },
      (errorMessage, sent) => chooseFallback(model, request, errorMessage, sent),
    ),
  );
}

function toBody(model: string, request: ModelRequest, dialect: Dialect): object {
  const { system, schema, tools } = request;
  return {
    model,
    instructions: system,
    input: request.messages.flatMap(toItems),
    max_output_tokens: Math.max(SHORTEST_LIMIT, request.maxOutputTokens),
    // OpenAI would otherwise keep the issue and the code. So we send the encrypted reasoning back ourselves.
    store: false,
    ...(dialect.encryptedReasoning && { include: ['reasoning.encrypted_content'] }),
    ...(dialect.effort && { reasoning: { effort: dialect.effort } }),
    ...(dialect.stream && { stream: true }),
    // Sends requests that start alike to the same cache.
    ...(dialect.cacheKey && { prompt_cache_key: digest(system) }),
    ...(schema &&
      dialect.format && { text: { format: { type: 'json_schema', name: 'answer', strict: true, schema } } }),
    ...(tools && {
      // Strict tools may have no optional parameter.
      tools: tools.map((tool) => ({ type: 'function', ...tool, strict: false })),
      ...(request.mustAnswer && { tool_choice: 'none' }),
    }),
  };
}

function toItems(message: Message): unknown[] {
  if (message.role === 'tool')
    return message.results.map(({ id, text }) => ({ type: 'function_call_output', call_id: id, output: text }));
  if (message.role === 'user') {
    const pictures = (message.pictures ?? []).map((picture) => ({
      type: 'input_image',
      image_url: dataUrl(picture),
      detail: 'high',
    }));
    return [{ role: 'user', content: [...pictures, { type: 'input_text', text: message.text }] }];
  }
  if (Array.isArray(message.native)) return message.native;
  const calls = message.toolCalls.map(({ id, name, arguments: given }) => ({
    type: 'function_call',
    call_id: id,
    name,
    arguments: JSON.stringify(given),
  }));
  return message.text ? [{ role: 'assistant', content: message.text }, ...calls] : calls;
}

const words = z.string().nullish();
const tokens = z.number().nullish();
// Loose, since each item must go back as it came.
const itemSchema = z.looseObject({
  type: z.string(),
  phase: words,
  content: z.array(z.looseObject({ type: z.string(), text: words })).nullish(),
  call_id: words,
  name: words,
  arguments: z.unknown().optional(),
});
const responseSchema = z.object({
  status: z.enum(['completed', 'incomplete', 'failed']),
  error: z.unknown().optional(),
  incomplete_details: z.object({ reason: words }).nullish(),
  output: z.array(itemSchema).default([]),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      input_tokens_details: z.object({ cached_tokens: tokens, cache_write_tokens: tokens }).nullish(),
    })
    .nullish(),
});
const eventSchema = z.looseObject({ type: words, response: z.unknown().optional(), error: z.unknown().optional() });

/** A stream's last event holds the whole response. */
function finalResponse(body: string): z.infer<typeof responseSchema> {
  const events = eventsIn(body).events.map((event) => eventSchema.safeParse(event).data ?? {});
  const failure = events.find(({ type, error }) => type === 'error' || error);
  if (failure) throw streamError(failure.error ?? failure);
  const response = events.map((event) => responseSchema.safeParse(event.response ?? event).data).findLast(Boolean);
  if (!response) throw new CallError('unreachable', 'the reply broke off');
  if (response.status === 'failed') throw streamError(response.error ?? 'the response failed');
  return response;
}

function readResponse(body: string): ModelReply {
  const { status, output, usage, incomplete_details: details } = finalResponse(body);
  // Commentary messages come before the answer and are not part of it.
  const answers = output.filter(({ type, phase }) => type === 'message' && phase !== 'commentary');
  const parts = answers.flatMap(({ content }) => content ?? []);
  const refused = details?.reason === 'content_filter' || parts.some(({ type }) => type === 'refusal');
  const cacheRead = usage?.input_tokens_details?.cached_tokens ?? 0;
  const cacheWrite = usage?.input_tokens_details?.cache_write_tokens ?? 0;
  const input = Math.max(0, (usage?.input_tokens ?? 0) - cacheRead - cacheWrite);
  return {
    text: parts.map(({ text }) => text ?? '').join(''),
    toolCalls: output
      .filter(({ type }) => type === 'function_call')
      .map((call) => ({
        id: call.call_id ?? '',
        name: call.name ?? '',
        arguments: parseOrKeep(String(call.arguments)),
      })),
    stop: refused ? 'refusal' : status === 'incomplete' ? 'length' : 'end',
    ...(details?.reason === 'content_filter' && { refusalCategory: details.reason }),
    ...(usage && { usage: { input, output: usage.output_tokens, cacheRead, cacheWrite } }),
    native: output,
  };
}
