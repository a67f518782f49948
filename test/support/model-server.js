import { createServer } from 'node:http';
import { anthropicRoute, tokenRoute } from './model-server/anthropic.js';
import { Refusal, sendJson } from './model-server/http.js';
import { chatRoute, modelsRoute } from './model-server/openai.js';
import { player } from './script.js';

export { fault, toolCalls } from './script.js';

const ROUTES = {
  'POST /v1/messages': anthropicRoute,
  'POST /v1/oauth/token': tokenRoute,
  'POST /v1/chat/completions': chatRoute,
  'GET /v1/models': modelsRoute,
};

/**
 * A strict stand-in for both model APIs on loopback, answering from a script (see script.js).
 * `requests` has the calls that reached the script, and `received` every HTTP request with its status.
 * It gets the control question right by itself, unless the script has a `control` key.
 * In a test it closes when the test ends; elsewhere, call `close`.
 *
 * Options: `key` (the only one accepted), `models` (the only ones served), `federation` (the fields that a token
 * exchange must have), and for the OpenAI route `window` (tokens of context), `refuses` (a function from the body to
 * `[status, message]`) and `plain` (never streams).
 */
export async function startModelServer(script, options = {}) {
  const state = {
    options,
    play: player(script),
    scriptsControl: 'control' in script,
    requests: [],
    received: [],
    tokens: new Set(),
    signed: new Map(),
    cached: new Set(),
  };
  const server = createServer((request, response) => void serve(request, response, state));
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(() => resolve()));
  };
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  if (process.env.VITEST) await closeWithTheTest(close);
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, openaiUrl: `${url}/v1`, requests: state.requests, received: state.received, close };
}

async function closeWithTheTest(close) {
  try {
    (await import('vitest')).onTestFinished(close);
  } catch {
    // Started in a hook, whose owner closes it.
  }
}

async function serve(request, response, state) {
  const { method, headers } = request;
  const path = request.url.split('?')[0];
  const exchange = { method, path, headers, status: 200 };
  state.received.push(exchange);
  try {
    const text = Buffer.concat(await request.toArray()).toString();
    exchange.body = text ? JSON.parse(text) : undefined;
    const route = ROUTES[`${method} ${path}`];
    if (!route) throw new Refusal(404, 'Not found');
    if (method === 'POST' && headers['content-type'] !== 'application/json') throw new Refusal(400, 'Expected JSON');
    await route(exchange, response, state);
  } catch (error) {
    const { status = 400, message, fields, retryAfter } = error;
    exchange.status = status;
    if (retryAfter !== undefined) response.setHeader('retry-after', retryAfter);
    sendJson(response, { type: 'error', error: { type: 'api_error', message, ...fields } }, status);
  }
}
