import { createServer } from 'node:http';
import { anthropicRoute, tokenRoute } from './model-server/anthropic.js';
import { awsError, bedrockRoute, foundryRoute, googleError, vertexRoute } from './model-server/clouds.js';
import { Refusal, sendJson } from './model-server/http.js';
import { chatRoute, modelsRoute } from './model-server/openai.js';
import { responsesRoute } from './model-server/responses.js';
import { player } from './script.js';

export { fault, toolCalls } from './script.js';

const anthropicError = ({ message, fields }) => ({ type: 'error', error: { type: 'api_error', message, ...fields } });
const openaiError = ({ message, fields }) => ({ error: { message, type: null, param: null, code: null, ...fields } });

const ROUTES = [
  [/^POST \/v1\/messages$/, anthropicRoute, anthropicError],
  [/^POST \/v1\/oauth\/token$/, tokenRoute, anthropicError],
  [/^POST \/model\/(?<model>[^/]+)\/invoke-with-response-stream$/, bedrockRoute, awsError],
  [
    /^POST \/v1\/projects\/[\w-]+\/locations\/[\w-]+\/publishers\/anthropic\/models\/(?<model>[^/]+):streamRawPredict$/,
    vertexRoute,
    googleError,
  ],
  [/^POST \/anthropic\/v1\/messages$/, foundryRoute, anthropicError],
  [/^POST (?:\/v1|\/openai\/v1|\/openai\/deployments\/[^/]+)\/chat\/completions$/, chatRoute, openaiError],
  [/^POST (?:\/openai)?\/v1\/responses$/, responsesRoute, openaiError],
  [/^GET \/v1\/models$/, modelsRoute, openaiError],
];

/**
 * A strict stand-in for every provider's API on loopback, answering from a script (see script.js).
 * `requests` has the calls that reached the script, and `received` every HTTP request with its status.
 * It gets the control question right by itself, unless the script has a `control` key.
 * In a test it closes when the test ends; elsewhere, call `close`.
 *
 * Options: `key` (the only one accepted), `models` (the only ones served), `federation` (the fields that a token
 * exchange must have), `workspace` (the one that the key must name), `aws` (the credentials that must have signed),
 * `profiles` (the model behind each of Bedrock's ARNs), `tokensPerMinute` (OpenAI's limit for the account),
 * `refuses` (a function from the body to `[status, message]`), and for chat completions `window` (tokens of context),
 * `plain` (never streams), `anyParameters` (for clients other than ours) and `vendor` (`gemini`, `deepseek` or `litellm`, for its own rules).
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
  const [path, query = ''] = request.url.split('?');
  const exchange = { method, path, query, headers, status: 200 };
  state.received.push(exchange);
  const [pattern, route, errorBody = openaiError] = ROUTES.find(([known]) => known.test(`${method} ${path}`)) ?? [];
  try {
    const text = Buffer.concat(await request.toArray()).toString();
    exchange.body = text ? JSON.parse(text) : undefined;
    if (!route) throw new Refusal(404, 'Not found');
    if (method === 'POST' && headers['content-type'] !== 'application/json') throw new Refusal(400, 'Expected JSON');
    const refusal = exchange.body && state.options.refuses?.(exchange.body);
    if (refusal) throw new Refusal(...refusal);
    await route({ ...exchange, text, ...pattern.exec(`${method} ${path}`).groups }, response, state);
  } catch (error) {
    // A script that has no reply fails its own question, and not the run's set-up.
    const refusal =
      error instanceof Refusal ? error : new Refusal(400, error.message, { fields: { code: 'invalid_prompt' } });
    exchange.status = refusal.status;
    if (refusal.retryAfter !== undefined) response.setHeader('retry-after', refusal.retryAfter);
    sendJson(response, errorBody(refusal, response), refusal.status);
  }
}
