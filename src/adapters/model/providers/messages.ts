import { type Anthropic, APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { type CallError, connectionError, errorText, httpError, streamError } from '../call-error.js';
import { listedName } from '../catalogue.js';
import type { ClientOptions, Endpoint } from '../endpoint.js';
import type { Message, Model, ModelReply, ModelRequest } from '../model.js';
import { openClient, signInError } from './messages-clients.js';
import { type Effort, lessEffort, FeatureNegotiation, FORCED_TOOL, otherEffort, withoutSchema } from './negotiation.js';

const CACHED = { cache_control: { type: 'ephemeral' } } as const;
const OLD_BEDROCK_VERSION = { 'anthropic-version': 'bedrock-2023-05-31' };

interface Dialect {
  /** Bedrock serves the models up to 4.6 only under its first API version. */
  oldVersion: boolean;
  effort: Effort | null;
  format: boolean;
  /** Schemas that the server refused, as JSON. */
  refused: string[];
}

/** Claude behind the Messages API: Anthropic's own, or a cloud's. */
export async function openMessages(endpoint: Endpoint, access: ClientOptions): Promise<Model['complete']> {
  const client = await openClient(endpoint, access);
  const { provider, model = '', effort } = endpoint;
  const name = listedName(model);
  const negotiation = new FeatureNegotiation<Dialect>({
    oldVersion: provider === 'bedrock' && /-4(?:-[1-6])?$/.test(name),
    effort: effort ?? (name === 'claude-haiku-4-5' ? null : 'medium'),
    // Bedrock documents structured output for these models alone.
    format: provider !== 'bedrock' || /-4-[56]$/.test(name),
    refused: [],
  });

  async function call(request: ModelRequest, dialect: Dialect): Promise<ModelReply> {
    const headers = { 'x-issuegate-purpose': request.purpose, ...(dialect.oldVersion && OLD_BEDROCK_VERSION) };
    const options = { headers, signal: request.signal };
    try {
      const message = await client.messages.stream(toBody(model, request, dialect), options).finalMessage();
      if (message.stop_reason === 'max_tokens') negotiation.fallBack(lessEffort(model, dialect.effort));
      return toReply(message);
    } catch (error) {
      throw toCallError(error);
    }
  }

  return (request) =>
    negotiation.send(
      (dialect) => call(request, dialect),
      (errorMessage, sent) => {
        // The ARN of an inference profile does not say which model it is.
        if (provider === 'bedrock' && !sent.oldVersion && /(?:anthropic|api).version/.test(errorMessage))
          return { change: { oldVersion: true } };
        if (formatOf(request, sent) && FORCED_TOOL.test(errorMessage))
          return { change: { format: false }, notice: withoutSchema(model) };
        if (sent.effort && errorMessage.includes('effort')) return otherEffort(model, sent.effort, effort);
        if (!formatOf(request, sent) || !/schema|grammar|format|structured.output/.test(errorMessage)) return null;
        const anySchema = /format: extra inputs|structured.outputs?\b.{0,40}not supported/.test(errorMessage);
        const change = anySchema ? { format: false } : { refused: [...sent.refused, JSON.stringify(request.schema)] };
        return { change, notice: withoutSchema(model) };
      },
    );
}

function formatOf({ schema }: ModelRequest, { format, refused }: Dialect): Anthropic.JSONOutputFormat | null {
  if (!schema || !format || refused.includes(JSON.stringify(schema))) return null;
  return { type: 'json_schema', schema: transformJSONSchema(schema) };
}

function toBody(model: string, request: ModelRequest, dialect: Dialect): Anthropic.MessageStreamParams {
  const { system, messages, tools } = request;
  const [{ effort }, format, cached] = [dialect, formatOf(request, dialect), breakpoints(request)];
  return {
    model,
    max_tokens: request.maxOutputTokens,
    ...(system && { system: [{ type: 'text', text: system, ...CACHED }] }),
    messages: messages.map((message) => toParam(message, cached.includes(message), messages.length === 1)),
    ...((effort ?? format) && { output_config: { ...(effort && { effort }), ...(format && { format }) } }),
    ...(tools && {
      tools: tools.map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: { ...parameters, type: 'object' as const },
      })),
      ...(request.mustAnswer && { tool_choice: { type: 'none' } }),
    }),
  };
}

/**
 * The messages that get a cache mark: the newest, and the one marked last time. The cache looks back only 20 blocks,
 * and a round of many tool calls can exceed that. Writing to the cache costs extra, so nothing is marked unless the
 * conversation is likely to continue. A turn that must answer has another tool_choice, so it cannot use the cache.
 */
function breakpoints({ messages, tools, mustAnswer }: ModelRequest): Message[] {
  const goesOn = tools ? !mustAnswer : messages.length > 1;
  return goesOn ? messages.filter(({ role }) => role !== 'assistant').slice(-2) : [];
}

function toParam(message: Message, cached: boolean, isFirstTurn: boolean): Anthropic.MessageParam {
  const mark = cached && CACHED;
  if (message.role === 'user') {
    const pictures = (message.pictures ?? []).map(
      ({ mediaType, data }) => ({ type: 'image', source: { type: 'base64', media_type: mediaType, data } }) as const,
    );
    const ends = [...(message.breaks ?? []), message.text.length];
    const texts = ends.map((end, index) => {
      // A request may have four marks. The system prompt takes one, and the turns of a longer conversation two.
      const isMarked = index === ends.length - 1 ? cached : isFirstTurn;
      return { type: 'text', text: message.text.slice(ends[index - 1], end), ...(isMarked && CACHED) } as const;
    });
    return { role: 'user', content: [...pictures, ...texts] };
  }
  if (message.role === 'tool') {
    const content = message.results.map(({ id, text }, index, { length }) => ({
      type: 'tool_result' as const,
      tool_use_id: id,
      content: text,
      ...(index === length - 1 && mark),
    }));
    return { role: 'user', content };
  }
  // Thinking blocks are signed, and must come back as they were.
  if (message.native) return { role: 'assistant', content: message.native as Anthropic.ContentBlockParam[] };
  const calls = message.toolCalls.map(
    ({ id, name, arguments: input }) => ({ type: 'tool_use', id, name, input }) as const,
  );
  return { role: 'assistant', content: message.text.trim() ? [{ type: 'text', text: message.text }, ...calls] : calls };
}

function toReply({ content, stop_reason: reason, stop_details: details, usage }: Anthropic.Message): ModelReply {
  const tokens = {
    input: usage.input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cache_read_input_tokens ?? 0,
    cacheWrite: usage.cache_creation_input_tokens ?? 0,
  };
  // Treat it as an empty reply, which the caller retries.
  if (reason === 'schema_enforcement_failed') return { text: '', usage: tokens };
  return {
    text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    toolCalls: content
      .filter((block) => block.type === 'tool_use')
      .map(({ id, name, input }) => ({ id, name, arguments: input })),
    stop: stopOf(reason),
    ...(details?.type === 'refusal' && details.category && { refusalCategory: details.category }),
    usage: tokens,
    native: content.filter((block) => block.type !== 'text' || block.text.trim()),
  };
}

function stopOf(reason: Anthropic.StopReason | null): NonNullable<ModelReply['stop']> {
  if (reason === 'refusal') return 'refusal';
  if (reason === 'model_context_window_exceeded') return 'context';
  return reason === 'end_turn' || reason === 'tool_use' || reason === 'stop_sequence' ? 'end' : 'length';
}

function toCallError(error: unknown): CallError {
  const signInFailure = signInError(error);
  if (signInFailure) return signInFailure;
  if (error instanceof APIConnectionError || !(error instanceof APIError)) return connectionError(error);
  const { status, error: body, message, headers } = error as APIError;
  if (status === undefined) return streamError(body ?? message);
  // Bedrock names the kind of error in a header.
  const kind = headers?.get('x-amzn-errortype')?.split(':')[0];
  return httpError(status, [errorText(body ?? message), kind].filter(Boolean).join('; '), headers?.get('retry-after'));
}
