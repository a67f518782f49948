import { dataUrl, type Message, type ModelRequest } from '../model.js';
import type { Original } from './chat-reply.js';
import { type Fallback, type Effort, FORCED_TOOL, NO_STREAMING, otherEffort, withoutSchema } from './negotiation.js';

export interface ChatDialect {
  tools: boolean;
  /** A turn that must answer still declares the tools that were called before, which Bedrock demands. */
  idleTools: boolean;
  toolChoice: boolean;
  format: 'json_schema' | 'json_object' | null;
  limitName: 'max_tokens' | 'max_completion_tokens';
  longestReply: number;
  streamOptions: boolean;
  stream: boolean;
  systemRole: boolean;
  /** The assistant's messages go back with the server's own fields, such as reasoning and its signatures. */
  originals: boolean;
  effort: Effort | null;
  /** Set after thinking used up a whole reply. Later requests turn thinking off. */
  thinkingOff: boolean;
  templateSwitch: boolean;
  effortSwitch: boolean;
}

export const FULL_DIALECT: ChatDialect = {
  tools: true,
  idleTools: true,
  toolChoice: true,
  format: 'json_schema',
  limitName: 'max_tokens',
  longestReply: 16_384,
  streamOptions: true,
  stream: true,
  systemRole: true,
  originals: true,
  effort: null,
  thinkingOff: false,
  templateSwitch: true,
  effortSwitch: true,
};

const NO_TOOLS = '\n\nNo tools are available. Answer from what you are shown.';

export function replyLimit(request: ModelRequest, dialect: ChatDialect): number {
  return Math.min(request.maxOutputTokens, dialect.longestReply);
}

export function mayCallTools(request: ModelRequest, dialect: ChatDialect): boolean {
  return dialect.tools && request.tools !== undefined && !request.mustAnswer;
}

export function toBody(model: string, request: ModelRequest, dialect: ChatDialect): Record<string, unknown> {
  const callable = mayCallTools(request, dialect);
  const idle = !callable && dialect.tools && dialect.idleTools && request.messages.some(({ role }) => role === 'tool');
  const tools = callable || idle ? request.tools : undefined;
  const system = request.system + (request.tools && !dialect.tools ? NO_TOOLS : '');
  // A grammar for the answer would keep a local model from calling a tool.
  const format = request.schema && !callable ? dialect.format : null;
  const schema = format === 'json_schema' && { json_schema: { name: 'answer', strict: true, schema: request.schema } };
  const effort = dialect.thinkingOff ? dialect.effortSwitch && 'none' : dialect.effort;
  return {
    model,
    messages: withSystem(system, request.messages, dialect.systemRole).flatMap((message) => toChat(message, dialect)),
    [dialect.limitName]: replyLimit(request, dialect),
    ...(dialect.stream && { stream: true }),
    ...(dialect.stream && dialect.streamOptions && { stream_options: { include_usage: true } }),
    ...(tools && { tools: tools.map((tool) => ({ type: 'function', function: tool })) }),
    ...(tools && idle && dialect.toolChoice && { tool_choice: 'none' }),
    ...(format && { response_format: { type: format, ...schema } }),
    ...(dialect.thinkingOff && dialect.templateSwitch && { chat_template_kwargs: { enable_thinking: false } }),
    ...(effort && { reasoning_effort: effort }),
  };
}

type Chat = Message | { role: 'system'; text: string };

function withSystem(system: string, messages: Message[], systemRole: boolean): Chat[] {
  const [first, ...rest] = messages;
  if (systemRole || first?.role !== 'user') return [{ role: 'system', text: system }, ...messages];
  return [{ ...first, text: `${system}\n\n${first.text}` }, ...rest];
}

function toChat(message: Chat, { originals }: ChatDialect): object[] {
  if (message.role === 'tool')
    return message.results.map(({ id, text }) => ({ role: 'tool', tool_call_id: id, content: text }));
  if (message.role === 'user' && message.pictures?.length) {
    const pictures = message.pictures.map((picture) => ({
      type: 'image_url',
      image_url: { url: dataUrl(picture), detail: 'high' },
    }));
    return [{ role: 'user', content: [...pictures, { type: 'text', text: message.text }] }];
  }
  if (message.role !== 'assistant') return [{ role: message.role, content: message.text }];

  const original = originals ? (message.native as Original | undefined) : undefined;
  const calls = message.toolCalls.map(({ id, name, arguments: given }, index) => ({
    ...original?.calls[index],
    id,
    type: 'function',
    // Templates fail on arguments that are not an object.
    function: { name, arguments: JSON.stringify(typeof given === 'object' && given ? given : {}) },
  }));
  const content = (original?.content ?? message.text) || null;
  return [{ ...original?.fields, role: 'assistant', content, ...(calls.length > 0 && { tool_calls: calls }) }];
}

/** Chooses the feature to drop, given the server's error message. */
export function chooseFallback(
  model: string,
  request: ModelRequest,
  errorMessage: string,
  sent: ChatDialect,
): Fallback<ChatDialect> | null {
  const body = toBody(model, request, sent);
  const about = (key: string, words = new RegExp(key)) => key in body && words.test(errorMessage);
  const noTools = (remedy: string) => ({
    change: { tools: false },
    notice: `The server refused tools for ${model}, which judged only what it was shown. ${remedy}`,
  });
  if (about('stream_options')) return { change: { streamOptions: false } };
  if (about('chat_template_kwargs')) return { change: { templateSwitch: false } };
  if (sent.originals && refusesOwnFields(request, errorMessage)) {
    const notice = `The server refused the earlier reasoning of ${model}, which went on without it.`;
    return { change: { originals: false }, notice };
  }
  if (about('response_format', FORCED_TOOL)) return { change: { format: null }, notice: withoutSchema(model) };
  if (about('tool_choice')) return { change: { toolChoice: false } };
  if (about('tools', /tools with reasoning/))
    return noTools('Set provider to openai, which takes them with reasoning.');
  if (about('reasoning_effort', /reasoning.effort|think/))
    return sent.effort && !sent.thinkingOff
      ? otherEffort(model, sent.effort, sent.effort)
      : { change: { effortSwitch: false } };
  if (about('max_tokens', /(?:unsupported|not supported).*max_completion_tokens/))
    return { change: { limitName: 'max_completion_tokens' } };
  if (about(sent.limitName, /max_(?:completion_)?tokens/) && sent.longestReply > 2048)
    return {
      change: { longestReply: sent.longestReply / 2 },
      notice: `The server allows ${model} only short replies.`,
    };
  if (about('tools', /tool|function.call/))
    return request.mustAnswer ? { change: { idleTools: false } } : noTools('Turn tool calls on in the server.');
  if (about('response_format', /response.format|json.(?:schema|object|mode)|grammar|structured output/))
    return { change: { format: sent.format === 'json_schema' ? 'json_object' : null }, notice: withoutSchema(model) };
  if (about('stream', NO_STREAMING)) return { change: { stream: false } };
  if (sent.systemRole && about('messages', /system (?:role|message)|role.{0,30}system|roles must alternate/))
    return { change: { systemRole: false } };
  return null;
}

/** Some servers reject a field that they sent themselves. */
function refusesOwnFields({ messages }: ModelRequest, errorMessage: string): boolean {
  const originals = messages.flatMap((message) =>
    message.role === 'assistant' ? ((message.native as Original | undefined) ?? []) : [],
  );
  const names = originals.flatMap(({ fields, calls }) => [fields, ...calls].flatMap(Object.keys));
  const named = errorMessage.split(/\W+/).some((word) => names.includes(word));
  return named && /unsupported|unknown|unrecognized|not (?:permitted|allowed|supported)/.test(errorMessage);
}
