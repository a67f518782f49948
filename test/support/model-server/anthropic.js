import { randomUUID } from 'node:crypto';
import {
  checkTurns,
  consult,
  demand,
  onlyKeys,
  pictureIn,
  pieces,
  Refusal,
  sendJson,
  serverSentEvents,
  tokensIn,
} from './http.js';
import { checkAnthropicSchema } from './schema.js';

const MODELS = /^claude-(?:sonnet-(?:5|5-[56]|4-6)|opus-(?:5|5-[56]|4-[678])|fable-(?:5|5-[12])|haiku-[45]-5)$/;
const PARAMETERS = [
  'model',
  'max_tokens',
  'system',
  'messages',
  'tools',
  'tool_choice',
  'output_config',
  'cache_control',
  'stream',
];
const STOPS = {
  thinking: 'max_tokens',
  'cut-off': 'max_tokens',
  refusal: 'refusal',
  'schema-failed': 'schema_enforcement_failed',
};

export function tokenRoute({ headers, body }, response, { options, tokens }) {
  demand(headers['anthropic-beta']?.includes('oidc-federation'), 'The federation beta header is required');
  demand(body.grant_type === 'urn:ietf:params:oauth:grant-type:jwt-bearer', 'Unsupported grant_type');
  for (const field of ['assertion', 'federation_rule_id', 'organization_id'])
    demand(body[field], `${field} is required`);
  if (Object.entries(options.federation ?? {}).some(([field, value]) => body[field] !== value))
    throw new Refusal(401, 'invalid_grant');
  const token = `sk-ant-oat01-${randomUUID()}`;
  tokens.add(token);
  sendJson(response, { access_token: token, token_type: 'Bearer', expires_in: 600 });
}

export function anthropicRoute(exchange, response, state) {
  const { headers } = exchange;
  const { options, tokens } = state;
  const key = /^Bearer (.+)$/.exec(headers.authorization ?? '')?.[1];
  if (!key || (options.key && key !== options.key && !tokens.has(key))) throw new Refusal(401, 'invalid API key');
  checkVersion(headers['anthropic-version']);
  demand(
    !options.workspace || headers['anthropic-workspace-id'] === options.workspace,
    'anthropic-workspace-id is required when authenticating with an identity-linked API key',
  );
  return answerMessages(exchange, response, state);
}

export function checkVersion(version) {
  demand(version === '2026-10-21', 'anthropic-version: unknown version');
}

/** The Messages API, once a platform has let the request in. `open` starts the stream, and gives its writer. */
export async function answerMessages(exchange, response, state, open = serverSentEvents) {
  const { body } = exchange;
  if (!(state.options.models?.includes(body.model) ?? MODELS.test(body.model)))
    throw new Refusal(404, `model: ${body.model}`);
  checkParameters(body);
  checkPictureSizes(body.messages);
  const messages = body.messages.map((message) => toMessage(message, state));
  checkTurns(messages);
  demand(
    body.tools || !messages.some((message) => message.results),
    'tools must be defined when there are tool_use blocks',
  );

  const system = (body.system ?? []).map((block) => block.text).join('\n');
  const { text, toolCalls, fault } = await consult(state, exchange, {
    api: 'anthropic',
    system,
    messages,
    tools: body.tools,
    schema: body.output_config?.format?.schema,
    mustAnswer: body.tool_choice?.type === 'none',
    maxOutputTokens: body.max_tokens,
  });
  if (fault?.name === 'context')
    throw new Refusal(400, `prompt is too long: 1200000 tokens > ${fault.window ?? 1_000_000} maximum`);

  const thinking = { type: 'thinking', thinking: 'Let me look.', signature: randomUUID() };
  const uses = toolCalls.map(({ id, name, arguments: input }) => ({ type: 'tool_use', id, name, input }));
  for (const { id } of uses) state.signed.set(id, thinking);
  const content = [thinking, ...(text ? [{ type: 'text', text }] : []), ...uses];
  const stop = STOPS[fault?.name] ?? (uses.length > 0 ? 'tool_use' : 'end_turn');
  const output = stop === 'max_tokens' ? body.max_tokens : tokensIn([text, uses]);
  stream(
    open(response),
    { model: body.model, content, stop, usage: { ...inputUsage(body, state), output_tokens: output } },
    fault?.name,
  );
  response.end();
}

function checkParameters(body) {
  onlyKeys(body, PARAMETERS);
  const old = body.model === 'claude-haiku-4-5';
  demand(body.stream === true, 'This stand-in only streams');
  demand(
    Number.isInteger(body.max_tokens) && body.max_tokens > 0 && body.max_tokens <= (old ? 64_000 : 128_000),
    'max_tokens: out of range',
  );
  demand(
    !body.tool_choice || ['auto', 'none'].includes(body.tool_choice.type),
    'tool_choice: type "tool" and "any" are not supported for this model.',
  );
  demand(/^(?:low|medium|x?high|max)$/.test(body.output_config?.effort ?? 'low'), 'output_config.effort: invalid');
  demand(!(old && body.output_config?.effort), 'This model does not support the effort parameter');
  demand(JSON.stringify(body).split('"cache_control":').length <= 5, 'At most 4 blocks may have cache_control');
  if (body.output_config?.format) checkAnthropicSchema(body.output_config.format.schema);
  for (const tool of body.tools ?? []) {
    demand(/^[\w-]{1,64}$/.test(tool.name) && tool.input_schema?.type === 'object', 'tools: invalid definition');
  }
}

function checkPictureSizes(messages) {
  for (const [turn, { content }] of messages.entries()) {
    const block = [content].flat().findIndex(({ source }) => source?.data.length > 5 * 2 ** 20);
    demand(block < 0, `messages.${turn}.content.${block}.image.source.base64: image exceeds 5 MB maximum`);
  }
}

function toMessage({ role, content }, { signed }) {
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  const ofType = (type) => blocks.filter((block) => block.type === type);
  const results = ofType('tool_result').map((block) => ({ id: block.tool_use_id, text: block.content }));
  if (results.length > 0) return { role: 'tool', results };
  const text = ofType('text')
    .map((block) => block.text)
    .join('');
  const pictures = ofType('image').map(({ source }) =>
    pictureIn(`data:${source.media_type};${source.type},${source.data}`),
  );
  if (role === 'user') return { role, text, ...(pictures.length > 0 && { pictures }) };
  const toolCalls = ofType('tool_use').map(({ id, name, input }) => ({ id, name, arguments: input }));
  const thought = signed.get(toolCalls[0]?.id);
  const intact = !thought || (blocks[0].signature === thought.signature && blocks[0].thinking === thought.thinking);
  demand(intact, 'thinking blocks must be passed back unmodified');
  return { role, text, toolCalls };
}

/** Caches the tools and the system prompt, from 1,024 tokens on. */
function inputUsage(body, { cached }) {
  const prefix = JSON.stringify([body.model, body.output_config, body.tools, body.system]);
  const fixed = tokensIn([body.tools, body.system]);
  const cacheable = fixed >= 1024 && body.system?.at(-1).cache_control ? fixed : 0;
  const read = cached.has(prefix) ? cacheable : 0;
  cached.add(prefix);
  return {
    input_tokens: fixed - cacheable + tokensIn(body.messages),
    cache_read_input_tokens: read,
    cache_creation_input_tokens: cacheable - read,
  };
}

function stream(write, { model, content, stop, usage }, fault) {
  const send = (type, data = {}) => write({ type, ...data });
  send('message_start', {
    message: {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model,
      content: [],
      stop_reason: null,
      usage: { ...usage, output_tokens: 1 },
    },
  });
  send('ping');
  content.forEach((block, index) => {
    const { start, deltas } = split(block);
    send('content_block_start', { index, content_block: { ...block, ...start } });
    for (const delta of deltas) send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  });
  if (fault === 'stream-error') send('error', { error: { type: 'overloaded_error', message: 'Overloaded' } });
  else if (fault !== 'dropped') {
    send('message_delta', {
      delta: {
        stop_reason: stop,
        stop_sequence: null,
        stop_details: stop === 'refusal' ? { type: 'refusal', category: 'cyber', explanation: null } : null,
      },
      usage: { output_tokens: usage.output_tokens },
    });
    send('message_stop');
  }
}

function split({ type, text, thinking, signature, input }) {
  if (type === 'text')
    return { start: { text: '' }, deltas: pieces(text).map((piece) => ({ type: 'text_delta', text: piece })) };
  if (type === 'tool_use') {
    const deltas = pieces(JSON.stringify(input)).map((piece) => ({ type: 'input_json_delta', partial_json: piece }));
    return { start: { input: {} }, deltas };
  }
  return {
    start: { thinking: '', signature: '' },
    deltas: [
      { type: 'thinking_delta', thinking },
      { type: 'signature_delta', signature },
    ],
  };
}
