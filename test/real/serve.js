import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';

/** A loopback server for the running test. `handle` gets the request with its parsed `body`. Gives its URL. */
export async function serve(handle) {
  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    await handle(
      { path: request.url.split('?')[0], headers: request.headers, body: JSON.parse(text || '{}') },
      response,
    );
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Passes a request on to the stand-in model server, and its answer back. */
export async function forward(model, { path, headers, body }, response) {
  const { 'content-length': _, host: __, connection: ___, ...kept } = headers;
  const answer = await fetch(model.url + path, { method: 'POST', headers: kept, body: JSON.stringify(body) });
  response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
  for await (const chunk of Readable.fromWeb(answer.body)) response.write(chunk);
}
