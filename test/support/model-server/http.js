import { controlReply, viewOf } from '../script.js';

export class Refusal extends Error {
  constructor(status, message, { fields, retryAfter } = {}) {
    super(message);
    Object.assign(this, { status, fields, retryAfter });
  }
}

export function demand(condition, message) {
  if (!condition) throw new Refusal(400, message);
}

export function onlyKeys(object, allowed, place = '') {
  for (const key of Object.keys(object))
    demand(allowed.includes(key), `${place}${key}: Extra inputs are not permitted`);
}

export function sendJson(response, body, status = 200) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export const tokensIn = (value) => Math.ceil(JSON.stringify(value).length / 4);

/** Three pieces, so that a client has to join them. */
export function pieces(text) {
  const size = Math.ceil(text.length / 3);
  return [0, 1, 2].map((index) => text.slice(index * size, (index + 1) * size)).filter(Boolean);
}

/** Tool results must follow their calls at once, and answer each of them. */
export function checkTurns(messages) {
  demand(messages[0]?.role === 'user', 'The first message must be from the user');
  demand(messages.at(-1).role !== 'assistant', 'This model does not support assistant message prefill');
  messages.forEach((message, index) => {
    const called = messages[index - 1]?.toolCalls?.map(({ id }) => id) ?? [];
    const answered = message.results?.map(({ id }) => id) ?? [];
    demand(
      String(called) === String(answered),
      `messages.${index}: results [${answered}] do not match the calls [${called}]`,
    );
    demand(
      message.results ?? (message.text.trim() || message.toolCalls?.length),
      `messages.${index}: content must be non-empty`,
    );
    const texts = message.results?.map(({ text }) => text) ?? [message.text];
    demand(
      texts.every((text) => text.isWellFormed()),
      'The request body is not valid JSON: unpaired surrogate',
    );
  });
}

const STATUS_MESSAGES = {
  401: 'invalid API key',
  404: 'model: not found',
  429: 'Rate limit reached',
  529: 'Overloaded',
};

/** Logs the call and asks the script. Throws the HTTP faults, and never returns from a hang. */
export async function consult(state, { headers, body }, request) {
  const view = viewOf({ purpose: headers['x-issuegate-purpose'], model: body.model, headers, body, ...request });
  if (view.purpose === 'control' && !state.scriptsControl)
    return { text: JSON.stringify(controlReply()), toolCalls: [] };
  state.requests.push(view);
  const reply = await state.play(view);
  const { name, message = STATUS_MESSAGES[name] ?? 'The request failed', retryAfter = 0, fields } = reply.fault ?? {};
  if (typeof name === 'number') throw new Refusal(name, message, { fields, retryAfter: retryAfter ?? undefined });
  if (name === 'hang') await new Promise(() => {});
  const partial = ['cut-off', 'dropped', 'stream-error'].includes(name) ? '{"a": "' : '';
  return { text: reply.fault?.text ?? partial, toolCalls: [], ...reply };
}

export function pictureIn(url) {
  const [, mediaType, data] = /^data:(image\/(?:png|jpeg|gif|webp));base64,([\w+/]+=*)$/.exec(url) ?? [];
  demand(data, 'Invalid image data');
  return { mediaType, data };
}

export function serverSentEvents(response) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  return (event) => response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
}
