import type { Message, ModelRequest } from '../model.js';

/** What a server has shown that it takes. Each starts at the best, and falls back when the server refuses it. */
export interface Dialect {
  tools: boolean;
  format: 'json_schema' | 'json_object' | null;
  limitName: 'max_tokens' | 'max_completion_tokens';
  longestReply: number;
  streamOptions: boolean;
  stream: boolean;
  systemRole: boolean;
  /** Thinking once used up a whole reply. */
  overthinks: boolean;
  templateSwitch: boolean;
  effortSwitch: boolean;
}

export const FULL_DIALECT: Dialect = {
  tools: true,
  format: 'json_schema',
  limitName: 'max_tokens',
  longestReply: 16_384,
  streamOptions: true,
  stream: true,
  systemRole: true,
  overthinks: false,
  templateSwitch: true,
  effortSwitch: true,
};

const NO_TOOLS = '\n\nNo tools are available. Answer from what you are shown.';

export function replyLimit(request: ModelRequest, dialect: Dialect): number {
  return Math.min(request.maxOutputTokens, dialect.longestReply);
}

export function toBody(model: string, request: ModelRequest, dialect: Dialect): Record<string, unknown> {
  const tools = dialect.tools && !request.mustAnswer ? request.tools : undefined;
  const system = request.system + (request.tools && !dialect.tools ? NO_TOOLS : '');
  // A grammar for the answer would keep a local model from calling a tool, so the two never go together.
  const format = request.schema && !tools ? dialect.format : null;
  const schema = format === 'json_schema' && { json_schema: { name: 'answer', strict: true, schema: request.schema } };
  return {
    model,
    messages: withSystem(system, request.messages, dialect.systemRole).flatMap(toChat),
    [dialect.limitName]: replyLimit(request, dialect),
    ...(dialect.stream && { stream: true }),
    ...(dialect.stream && dialect.streamOptions && { stream_options: { include_usage: true } }),
    ...(tools && { tools: tools.map((tool) => ({ type: 'function', function: tool })) }),
    ...(format && { response_format: { type: format, ...schema } }),
    ...(dialect.overthinks && dialect.templateSwitch && { chat_template_kwargs: { enable_thinking: false } }),
    ...(dialect.overthinks && dialect.effortSwitch && { reasoning_effort: 'none' }),
  };
}

type Chat = Message | { role: 'system'; text: string };

function withSystem(system: string, messages: Message[], systemRole: boolean): Chat[] {
  const [first, ...rest] = messages;
  if (systemRole || first?.role !== 'user') return [{ role: 'system', text: system }, ...messages];
  return [{ role: 'user', text: `${system}\n\n${first.text}` }, ...rest];
}

function toChat(message: Chat): object[] {
  if (message.role === 'tool')
    return message.results.map(({ id, text }) => ({ role: 'tool', tool_call_id: id, content: text }));
  if (message.role !== 'assistant' || message.toolCalls.length === 0)
    return [{ role: message.role, content: message.text }];
  const calls = message.toolCalls.map(({ id, name, arguments: given }) => ({
    id,
    type: 'function',
    // Templates fail on arguments that are not an object.
    function: { name, arguments: JSON.stringify(typeof given === 'object' && given ? given : {}) },
  }));
  return [{ role: 'assistant', content: message.text || null, tool_calls: calls }];
}

/** What to do without, given the server's complaint about `body`. Null if it is about nothing that can go. */
export function concession(body: Record<string, unknown>, sent: Dialect, complaint: string): Partial<Dialect> | null {
  const about = (key: string, words = new RegExp(key)) => key in body && words.test(complaint.toLowerCase());
  if (about('stream_options')) return { streamOptions: false };
  if (about('chat_template_kwargs')) return { templateSwitch: false };
  if (about('reasoning_effort', /reasoning.effort|think/)) return { effortSwitch: false };
  if (about('max_tokens', /(?:unsupported|not supported).*max_completion_tokens/))
    return { limitName: 'max_completion_tokens' };
  if (about(sent.limitName, /max_(?:completion_)?tokens/) && sent.longestReply > 2048)
    return { longestReply: sent.longestReply / 2 };
  if (about('tools', /tool|function.call/)) return { tools: false };
  if (about('response_format', /response.format|json.(?:schema|object|mode)|grammar|structured output/)) {
    return { format: sent.format === 'json_schema' ? 'json_object' : null };
  }
  if (about('stream', /\bstream(?:ing)?\b.{0,60}support|support.{0,60}\bstream(?:ing)?\b/)) return { stream: false };
  if (sent.systemRole && about('messages', /system (?:role|message)|role.{0,30}system|roles must alternate/))
    return { systemRole: false };
  return null;
}
