// What the stand-ins for Jira and Linear share.
import { once } from 'node:events';
import { createServer } from 'node:http';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
export const LONG_AGO = '2026-01-01T00:00:00.000Z';

/**
 * `answer` gets `{method, url, headers, body}` and gives `{status, headers, body}`, with bytes, text or JSON for a body.
 * `fail(answer, times)` spoils the next requests. In a test it closes when the test ends.
 */
export async function startServer(answer) {
  const [requests, faults] = [[], []];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const seen = { method: request.method, url: new URL(request.url, url), headers: request.headers, body };
    requests.push(seen);
    const reply = faults.shift() ?? (await answer(seen));
    const isRaw = typeof reply.body === 'string' || Buffer.isBuffer(reply.body);
    response.writeHead(reply.status ?? 200, {
      'content-type': isRaw ? 'text/html' : 'application/json',
      ...reply.headers,
    });
    response.end(isRaw ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  if (process.env.VITEST) (await import('vitest')).onTestFinished(close);
  return { url, requests, close, fail: (reply, times = 1) => faults.push(...Array(times).fill(reply)) };
}
