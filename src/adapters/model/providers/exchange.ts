import { z } from 'zod';
import { parseOrKeep } from '../../../core/text/json.js';
import { openFetch } from '../../workspace/network.js';
import { CallError, checkedUrl, connectionError, errorText, httpError } from '../call-error.js';
import { isListed } from '../catalogue.js';
import { type ClientOptions, type Endpoint, isAzure, isEntraToken, originOf } from '../endpoint.js';
import type { Model, ModelReply, ModelRequest } from '../model.js';

const MAX_RESPONSE_BYTES = 50_000_000;

/** Sends a GET to `route`, or a POST if there is a `body`. `read` turns the response into text. Rejects with a CallError. */
export type Exchange = (
  route: string,
  request: ModelRequest,
  body?: object,
  read?: (response: Response) => Promise<string>,
) => Promise<string>;

/** A model behind one of OpenAI's APIs. If the endpoint names none, it is the server's only one. */
export function servedModel(
  endpoint: Endpoint,
  access: ClientOptions,
  complete: (model: string, request: ModelRequest, exchange: Exchange) => Promise<ModelReply>,
): Model {
  const exchange = exchanger(endpoint, access);
  let name = endpoint.model;
  return {
    get name() {
      return name ?? `the model at ${originOf(endpoint.url)}`;
    },
    needsControl: !isListed(endpoint.model),
    async complete(request) {
      name ??= await onlyModel(exchange, request);
      return complete(name, request, exchange);
    },
  };
}

function exchanger(endpoint: Endpoint, { env, idleTimeout }: ClientOptions): Exchange {
  const { key } = endpoint;
  const fetch = openFetch(env, {
    headersTimeout: idleTimeout,
    bodyTimeout: idleTimeout,
    maxResponseSize: MAX_RESPONSE_BYTES,
  });
  return async (route, { purpose, signal }, body, read = (response) => response.text()) => {
    const target = checkedUrl(endpoint);
    target.pathname = target.pathname.replace(/\/?$/, `/${route}`);
    try {
      const response = await fetch(target, {
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
        headers: {
          'content-type': 'application/json',
          'x-issuegate-purpose': purpose,
          ...(key && { authorization: `Bearer ${key}` }),
          ...(key && isAzure(target) && !isEntraToken(key) && { 'api-key': key }),
        },
        // A redirect would take the prompt to a host that the user did not configure.
        redirect: 'manual',
        signal: signal ?? null,
      });
      if (response.ok) return await read(response);
      const detail = errorText(parseOrKeep(await response.text())) || response.statusText;
      throw httpError(response.status, detail, response.headers.get('retry-after'));
    } catch (error) {
      throw connectionError(error);
    }
  };
}

/** Server-sent events, or the one JSON object of a server that does not stream. `whole` means that it ended normally. */
export function eventsIn(body: string): { events: unknown[]; whole: boolean } {
  if (body.trimStart().startsWith('<')) throw new CallError('url', 'it answered with a web page');
  if (body.trimStart().startsWith('{')) return { events: [parseOrKeep(body)], whole: true };
  const data = body.split(/\r\n?|\n/).flatMap((line) => (line.startsWith('data:') ? [line.slice(5).trim()] : []));
  const events = data.filter((event) => event && event !== '[DONE]').map(parseOrKeep);
  return { events, whole: data.includes('[DONE]') };
}

const listSchema = z.object({ data: z.array(z.object({ id: z.string() })) });

async function onlyModel(exchange: Exchange, request: ModelRequest): Promise<string> {
  const list = await exchange('models', request).catch((error: CallError) => {
    throw error.failure === 'url' && error.message.startsWith('HTTP 40')
      ? new CallError('model', 'none is named, and it lists none')
      : error;
  });
  const ids = listSchema.safeParse(parseOrKeep(list)).data?.data.map(({ id }) => id) ?? [];
  if (ids.length === 1 && ids[0]) return ids[0];
  throw new CallError('model', `none is named, and it lists ${ids.slice(0, 8).join(', ') || 'none'}`);
}
