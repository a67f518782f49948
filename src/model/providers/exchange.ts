import type { Dispatcher, Response } from 'undici';
import { CallError, connectionError, httpError } from '../call-error.js';
import type { Endpoint } from '../endpoint.js';
import type { ModelRequest } from '../model.js';
import { CUT_OFF, errorText, parseOrKeep, runawayWatch } from './chat-reply.js';

const MAX_RESPONSE_BYTES = 50_000_000;

/** Gets `route`, or posts `body` to it. Rejects with a CallError. */
export type Exchange = (route: string, request: ModelRequest, body?: object) => Promise<string>;

/** Node's own `fetch` gives up after 300 silent seconds, hence undici's. `silence` is in milliseconds. */
export function exchanger({ url, key }: Endpoint, silence: number): Exchange {
  let dispatcher: Dispatcher | undefined;
  return async (route, { purpose, schema, signal }, body) => {
    const target = URL.parse(url);
    if (!target || !/^https?:$/.test(target.protocol)) throw new CallError('url', 'expected an http or https URL');
    if (target.username || target.password) throw new CallError('url', 'the URL may not hold a user name or password');
    target.pathname = target.pathname.replace(/\/?$/, `/${route}`);
    const { Agent, fetch } = await import('undici');
    dispatcher ??= new Agent({ headersTimeout: silence, bodyTimeout: silence, maxResponseSize: MAX_RESPONSE_BYTES });
    try {
      const response = await fetch(target, {
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
        headers: {
          'content-type': 'application/json',
          'x-issuegate-purpose': purpose,
          ...(key && { authorization: `Bearer ${key}` }),
        },
        // A redirect would take the prompt to a host that nobody named.
        redirect: 'manual',
        signal: signal ?? null,
        dispatcher,
      });
      // A patch or a draft may repeat itself with good reason.
      if (response.ok) return await (schema ? readUnlessRunaway(response) : response.text());
      const text = await response.text();
      throw httpError(
        response.status,
        errorText(parseOrKeep(text)) || response.statusText,
        response.headers.get('retry-after'),
      );
    } catch (error) {
      throw error instanceof CallError ? error : connectionError(error);
    }
  };
}

/** Leaving the loop closes the connection, which stops the server's work. */
async function readUnlessRunaway({ body }: Response): Promise<string> {
  const isRunaway = runawayWatch();
  const decoder = new TextDecoder();
  const lines: string[] = [];
  let open = '';
  for await (const bytes of body ?? []) {
    const [first = '', ...rest] = decoder.decode(bytes as Uint8Array, { stream: true }).split('\n');
    const ended = [open + first, ...rest];
    open = ended.pop() ?? '';
    for (const line of ended) {
      lines.push(line);
      if (isRunaway(line)) return [...lines, CUT_OFF].join('\n');
    }
  }
  return [...lines, open].join('\n');
}
