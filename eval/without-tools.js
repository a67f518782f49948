import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { json } from 'node:stream/consumers';
import { flagPairs } from './flags.js';
import { UsageError } from './usage-error.js';

const TOOL_FIELDS = new Set(['tools', 'tool_choice', 'parallel_tool_calls']);

/**
 * Stands in for a model that never opens a file. Returns `flags` with the base URL of a proxy on loopback, which takes
 * the tools out of each request.
 */
export async function withoutTools(flags) {
  const given = Object.fromEntries(flagPairs(flags))['base-url'];
  if (!URL.canParse(given ?? '')) throw new UsageError('--without-tools needs a --base-url after the second "--".');
  const target = new URL(given);

  async function forward(incoming, response) {
    const fields = Object.entries(await json(incoming)).filter(([name]) => !TOOL_FIELDS.has(name));
    const body = JSON.stringify(Object.fromEntries(fields));
    const { 'transfer-encoding': _, ...kept } = incoming.headers;
    const headers = { ...kept, host: target.host, 'content-length': Buffer.byteLength(body) };
    const send = target.protocol === 'https:' ? httpsRequest : httpRequest;
    const outgoing = send(target.origin + incoming.url, { method: incoming.method, headers }).end(body);
    response.on('close', () => outgoing.destroy());
    const [reply] = await once(outgoing, 'response');
    reply.on('error', () => response.destroy()).pipe(response.writeHead(reply.statusCode, reply.headers));
  }
  const server = createServer((incoming, response) => void forward(incoming, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}${target.pathname}`;
  return flags.map((flag) => (flag === given ? url : flag.replace(/^--base-url=.*/, `--base-url=${url}`)));
}
