// A scenario's HTTP requests. They go through the app's own connection, never the driver's, which can reach any host.
import { once } from 'node:events';
import { type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import type { StepOf } from '../../core/result/scenario.js';
import { parseOrKeep } from '../../core/text/json.js';
import { expectOrder, expectText, expectThat } from './step-error.js';

const MAX_BODY_CHARACTERS = 2_000_000;
const MAX_PAGE_CHARACTERS = 100_000;
const RESPONSE_MS = 30_000;

export interface Response {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** Redirects are not followed, so a scenario can check them. */
export async function send(
  step: StepOf<'request'>,
  { origin, connect, cookie }: { origin: string; connect: () => Socket; cookie: string },
): Promise<Response> {
  const url = new URL(origin + step.path);
  const { type, body } = bodyOf(step);
  const socket = connect();
  try {
    const outgoing = request({
      method: step.method,
      path: url.pathname + url.search,
      createConnection: () => socket,
      signal: AbortSignal.timeout(RESPONSE_MS),
      headers: {
        accept: '*/*',
        ...(cookie && { cookie }),
        ...(type && { 'content-type': type }),
        ...(step.login && { authorization: `Basic ${Buffer.from(step.login).toString('base64')}` }),
        ...step.headers,
        host: url.host,
        ...(body && { 'content-length': Buffer.byteLength(body) }),
      },
    });
    const [incoming] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
    // From here on, an error also ends the loop below.
    outgoing.on('error', () => {});
    let text = '';
    for await (const chunk of incoming.setEncoding('utf8')) {
      text += chunk as string;
      if (text.length > MAX_BODY_CHARACTERS) throw new Error('The response is over 2 million characters.');
    }
    return { status: incoming.statusCode ?? 0, headers: incoming.headers, body: text };
  } finally {
    socket.destroy();
  }
}

function bodyOf({ json, form, body = '' }: StepOf<'request'>): { type?: string; body: string } {
  if (json !== undefined) return { type: 'application/json', body: JSON.stringify(json) };
  return form ? { type: 'application/x-www-form-urlencoded', body: new URLSearchParams(form).toString() } : { body };
}

/** For people and models. An error page starts with so much markup that its message would be cut off. */
export function responseText({ status, headers, body }: Response): string {
  const isPage = headers['content-type']?.includes('text/html');
  const text = isPage ? textOfPage(body.slice(0, MAX_PAGE_CHARACTERS)) : body;
  return `HTTP ${status}${headers.location ? ` to ${headers.location}` : ''} ${text}`.trim();
}

function textOfPage(markup: string): string {
  return markup.replace(/<(style|script)\b.*?(?:<\/\1>|$)|<[^<>]*>/gis, ' ').replace(/\s+/g, ' ');
}

/** The value at a path such as `items.0.name` or `items.length`. */
export function valueAt({ body }: Response, path: string): unknown {
  const child = (parent: unknown, key: string) =>
    typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
      ? (parent as Record<string, unknown>)[key]
      : undefined;
  return (path.match(/[^.[\]]+/g) ?? []).reduce(child, parseOrKeep(body));
}

export function expectResponse(response: Response, step: StepOf<'expect-response'>): void {
  const { status, headers = {}, json = {}, order } = step;
  if (status) expectThat([response.status, `${String(response.status)[0]}xx`].includes(status), responseText(response));
  for (const [name, part] of Object.entries(headers)) {
    const value = String(response.headers[name.toLowerCase()] ?? '');
    expectThat(value.toLowerCase().includes(part.toLowerCase()), `${name}: ${value || '(not sent)'}`);
  }
  for (const [path, expected] of Object.entries(json)) {
    const value = valueAt(response, path);
    // A remembered id is text, and may be compared with a number.
    const isSame = isDeepStrictEqual(value, expected) || (typeof value === 'number' && String(value) === expected);
    expectThat(
      isSame,
      value === undefined ? `no ${path} in ${responseText(response)}` : `${path} = ${JSON.stringify(value)}`,
    );
  }
  if (order) expectOrder(response.body, order);
  expectText(response.body, step, true);
}

/** The paths of a JSON response's fields, without their values or the places in a list. Otherwise its lines. */
export function contentOf({ body }: Response): string[] {
  const fields = (value: unknown, path: string, depth: number): string[] => {
    if (typeof value !== 'object' || value === null || depth === 0) return [`field ${path}`];
    return Object.entries(value).flatMap(([key, part]) =>
      fields(part, Array.isArray(value) ? `${path}[]` : `${path}.${key}`, depth - 1),
    );
  };
  const parsed = parseOrKeep(body);
  return typeof parsed === 'object' ? fields(parsed, '', 8) : body.split('\n');
}
