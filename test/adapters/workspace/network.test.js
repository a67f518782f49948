import { expect, test } from 'vitest';
import { proxyFor } from '../../../src/adapters/workspace/network.js';
import { KEY, open, question } from '../model/session.js';
import { startModelServer } from '../../support/model-server.js';
import { proxied, startProxy } from '../../support/proxy.js';

const PROXY = 'http://proxy.example:3128/';

test.each([
  ['https://api.example', { HTTPS_PROXY: PROXY }, PROXY],
  ['https://api.example', { https_proxy: ' proxy.example:3128 ' }, PROXY],
  ['http://api.example', { HTTPS_PROXY: PROXY }, null],
  ['https://localhost:8080', { HTTPS_PROXY: PROXY }, null],
  ['https://api.corp.example', { HTTPS_PROXY: PROXY, NO_PROXY: 'a, .CORP.example' }, null],
  ['https://notcorp.example', { HTTPS_PROXY: PROXY, NO_PROXY: 'corp.example' }, PROXY],
  ['https://api.example', { HTTPS_PROXY: PROXY, no_proxy: 'api.example:443' }, null],
  ['https://api.example', { HTTPS_PROXY: PROXY, NO_PROXY: 'api.example:8443' }, PROXY],
  ['https://api.example', { HTTPS_PROXY: PROXY, NO_PROXY: '*' }, null],
])('chooses the way to %s with %j', (url, env, proxy) => {
  expect(proxyFor(new URL(url), env)).toBe(proxy);
});

test('refuses a SOCKS proxy without repeating its password', () => {
  expect(() => proxyFor(new URL('https://api.example'), { HTTPS_PROXY: 'socks5://me:hunter2@proxy' })).toThrow(
    /^HTTPS_PROXY is not(?!.*hunter2)/,
  );
});

test.each(['anthropic', 'openai'])(
  'reaches %s through the proxy, and fails as set-up when it bars the way',
  async (provider) => {
    const [proxy, server] = await Promise.all([startProxy(), startModelServer(() => 'done')]);
    const ask = (url, env) =>
      open({ provider, 'base-url': url, model: 'claude-sonnet-5-6', 'api-key': KEY }, { env }).asker.text(question());
    expect(await ask(proxied(server.url), { HTTP_PROXY: proxy.url })).toMatchObject({ value: 'done' });
    const { fault } = await ask(proxied(server.url).replace('http', 'https'), { HTTPS_PROXY: proxy.url });
    expect(fault).toMatchObject({ cause: 'setup', remedy: expect.stringContaining('HTTPS_PROXY') });
    expect(proxy.asked.map((line) => line.split(' ')[0])).toEqual(['POST', 'CONNECT']);
  },
);
