import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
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
import { checkAccess } from './openai.js';
import { checkStrictSchema } from './schema.js';

const PARAMETERS = [
  'model',
  'instructions',
  'input',
  'max_output_tokens',
  'store',
  'include',
  'reasoning',
  'stream',
  'prompt_cache_key',
  'text',
  'tools',
  'tool_choice',
];

export async function responsesRoute(exchange, response, state) {
  const { body } = exchange;
  checkAccess(exchange, state.options);
  checkParameters(body);
  const messages = toMessages(body.input, state);
  checkTurns(messages);
  const { text, toolCalls, fault } = await consult(state, exchange, {
    api: 'responses',
    system: body.instructions,
    messages,
    tools: body.tools,
    schema: body.text?.format.schema,
    mustAnswer: body.tool_choice === 'none',
    maxOutputTokens: body.max_output_tokens,
  });
  const name = fault?.name;
  if (name === 'context')
    throw new Refusal(400, 'Your input exceeds the context window of this model.', {
      fields: { code: 'context_length_exceeded' },
    });

  const reasoning = { type: 'reasoning', id: `rs_${randomUUID()}`, summary: [], encrypted_content: randomUUID() };
  const calls = toolCalls.map(({ id, name, arguments: given }) => ({
    type: 'function_call',
    call_id: id,
    name,
    arguments: JSON.stringify(given),
  }));
  for (const { id } of toolCalls) state.signed.set(id, reasoning);
  const said = (phase, part) => ({ type: 'message', role: 'assistant', phase, content: [part] });
  const answer = name === 'refusal' ? { type: 'refusal', refusal: 'No.' } : text && { type: 'output_text', text };
  const commentary = said('commentary', { type: 'output_text', text: 'Let me look.' });
  const cutOff = ['thinking', 'cut-off'].includes(name);
  const fixed = tokensIn([body.tools, body.instructions]);
  const whole = {
    status: cutOff ? 'incomplete' : 'completed',
    error: null,
    incomplete_details: cutOff ? { reason: 'max_output_tokens' } : null,
    output: [reasoning, commentary, ...(answer ? [said('final_answer', answer)] : []), ...calls],
    usage: {
      input_tokens: fixed + tokensIn(body.input),
      input_tokens_details: { cached_tokens: fixed >= 1024 && state.cached.has(body.instructions) ? fixed : 0 },
      output_tokens: cutOff ? body.max_output_tokens : tokensIn([text, calls]),
    },
  };
  state.cached.add(body.instructions);
  if (!body.stream) return sendJson(response, whole);

  const send = serverSentEvents(response);
  send({ type: 'response.created', response: { status: 'in_progress', error: null, output: [] } });
  for (const delta of pieces(text)) send({ type: 'response.output_text.delta', delta });
  const error = { code: 'server_error', message: fault?.message ?? 'Overloaded', ...fault?.fields };
  const failed = { ...whole, status: 'failed', error };
  const last = name === 'stream-error' ? failed : whole;
  if (name !== 'dropped') send({ type: `response.${last.status}`, response: last });
  response.end();
}

function checkParameters(body) {
  onlyKeys(body, PARAMETERS);
  demand(body.max_output_tokens >= 16, "Invalid 'max_output_tokens': integer below minimum value");
  demand(!body.tool_choice || body.tools, "'tool_choice' is only allowed when 'tools' are specified");
  demand(!(body.prompt_cache_key?.length > 64), "Invalid 'prompt_cache_key': string too long");
  const format = body.text?.format;
  demand(!format || (format.type === 'json_schema' && format.name), "Missing required parameter: 'text.format.name'");
  if (format?.strict) checkStrictSchema(format.schema);
  for (const tool of body.tools ?? []) {
    demand(tool.type === 'function' && tool.name, "Missing required parameter: 'tools[0].name'");
    if (tool.strict !== false) checkStrictSchema(tool.parameters);
  }
}

function toMessages(items, { signed }) {
  const messages = [];
  const turn = (start) => (messages.at(-1)?.role === start.role ? messages.at(-1) : messages[messages.push(start) - 1]);
  for (const item of items) {
    if (item.role === 'user') messages.push(userMessage(item.content));
    else if (item.type === 'function_call_output')
      turn({ role: 'tool', results: [] }).results.push({ id: item.call_id, text: item.output });
    else {
      const message = turn({ role: 'assistant', text: '', toolCalls: [] });
      if (item.role === 'assistant') message.text = item.content[0].text ?? item.content;
      if (item.type !== 'function_call') continue;
      const reasoning = signed.get(item.call_id);
      demand(
        !reasoning || items.some((other) => isDeepStrictEqual(other, reasoning)),
        "Item of type 'function_call' was provided without its required reasoning item",
      );
      message.toolCalls.push({ id: item.call_id, name: item.name, arguments: JSON.parse(item.arguments) });
    }
  }
  return messages;
}

function userMessage(parts) {
  demand(
    parts.every(({ type }) => ['input_text', 'input_image'].includes(type)),
    'Invalid type of content',
  );
  const pictures = parts.filter(({ type }) => type === 'input_image').map((part) => pictureIn(part.image_url));
  return { role: 'user', text: parts.map(({ text = '' }) => text).join(''), ...(pictures.length > 0 && { pictures }) };
}
