import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { onTestFinished } from 'vitest';

/** The same loopback server, under an address that is not exempt from the proxy. */
export const proxied = (url) => url.replace('127.0.0.1', '[::FFFF:7F00:1]');

/** Passes plain HTTP on to loopback, and refuses every tunnel with 407. `asked` has each request's first line. */
export async function startProxy() {
  const asked = [];
  const server = createServer((incoming, response) => {
    const { method, url, headers } = incoming;
    asked.push(`${method} ${url}`);
    const { port, pathname, search } = new URL(url);
    const onward = request({ host: '127.0.0.1', port, path: pathname + search, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward);
  });
  server.on('connect', ({ url }, socket) => {
    asked.push(`CONNECT ${url}`);
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, asked };
}
