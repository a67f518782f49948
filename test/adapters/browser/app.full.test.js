import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scenarioSchema } from '../../../src/core/result/scenario.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { localApp, localRunner } from '../../../src/entry/services.js';
import { makeChange } from '../../support/repository.js';
import { has } from '../../support/tools.js';

const SERVER = `const { execSync } = require('child_process');
const fs = require('fs');
require('http').createServer((request, response) => {
  if (request.url !== '/count') return response.setHeader('content-type', 'text/html').end(fs.readFileSync('page.html'));
  fs.appendFileSync('visits', 'x');
  const run = (command) => Number(execSync(command));
  response.end(JSON.stringify({
    file: fs.readFileSync('visits').length,
    rows: run('psql -qAt "$DB" -c "insert into visits default values; select count(*) from visits"'),
    key: run('redis-cli -u "$REDIS_URL" incr visits'),
  }));
}).listen(process.env.PORT, '127.0.0.1');`;

async function openApp(page, { given, file, app: more } = {}) {
  const change = await makeChange({ 'server.cjs': SERVER, 'page.html': '' }, { 'page.html': page });
  const settings = resolveSettings(given ?? {}, { ...file, app: { start: 'node server.cjs', port: 18_642, ...more } });
  const app = localApp(settings, change.repository.root, new AbortController().signal);
  onTestFinished(() => app.close());
  const play = (scenario, how) => app.play(change.head, scenarioSchema.parse({ summary: 'Test', ...scenario }), how);
  return { app, play };
}

const HOME = { do: 'goto', path: '/' };
const button = (name) => ({ role: 'button', name });

describe.runIf(has('bwrap', 'psql', 'redis-server'))('services', () => {
  it.each([
    ['in the sandbox', {}],
    ['with the network', { 'allow-network': true }],
    ['without a sandbox', { sandbox: 'none' }],
  ])(
    'are empty for each command %s',
    async (_, settings) => {
      const { head: tree, repository } = await makeChange({ 'a.txt': '' }, { 'a.txt': 'a' });
      const own = resolveSettings({ services: 'postgres, redis', ...settings });
      const runner = localRunner(own, repository.root, new AbortController().signal);
      onTestFinished(() => runner.close());
      const run = (command) => runner.run({ tree, command });
      const command =
        'psql -q "${DATABASE_URL:?}" -c "create table t ()" && redis-cli -u "${REDIS_URL:?}" incr n 2> /dev/null';
      const ran = { exitCode: 0, output: expect.stringMatching(/^1\s*$/) };
      expect([await run(command), await run(command)]).toMatchObject([ran, ran]);
    },
    120_000,
  );

  it("and the app's own files are fresh for each scenario, which needs no browser for requests", async () => {
    const { play } = await openApp('', {
      given: { browser: '/nonexistent' },
      file: { services: ['postgres', 'redis'] },
      app: { seed: 'psql -c "create table visits (id serial)"', env: { DB: '$DATABASE_URL' } },
    });
    const effect = [
      { do: 'request', path: '/count', times: 2 },
      { do: 'expect-response', json: { file: 2, rows: 2, key: 2 } },
    ];
    expect([await play({ effect }), await play({ effect })]).toMatchObject([
      { value: { failures: [] } },
      { value: { failures: [] } },
    ]);
    expect(await play({ setup: [HOME] })).toMatchObject({
      kind: 'not-run',
      cause: expect.stringContaining('/nonexistent'),
    });
  }, 120_000);
});

describe.runIf(has('bwrap'))('a failure', () => {
  it("gives a page's words without its markup, and names a cookie that is not there", async () => {
    const { play } = await openApp('<style>p { color: red }</style><p>Not allowed</p>');
    const reach = [
      { do: 'request', path: '/' },
      { do: 'expect-response', status: 201 },
      { do: 'request', path: '/?token={{cookie.csrf}}' },
    ];
    expect((await play({ reach }, { keepGoing: true })).value.failures.map(({ actual }) => actual)).toEqual([
      'HTTP 200 Not allowed',
      'there is no cookie.csrf, only: nothing',
    ]);
  });

  it('to start gives the log', async () => {
    const { play } = await openApp('', { app: { start: 'echo No database; exit 3' } });
    expect(await play({})).toEqual({
      kind: 'failed',
      problem: 'app.start exited with 3.',
      log: expect.stringContaining('No database'),
    });
  });
});

describe.runIf(has('bwrap', 'chromium'))('the browser', () => {
  it('fills a form, checks the result, and masks the password', async () => {
    const { play } = await openApp(`<label>Password <input type=password></label>
<label>Size <select><option value=s>Small<option value=l>Large</select></label>
<button onclick="setTimeout(() => out.innerHTML = '<b>Saved</b> first, then second', 500)" oncontextmenu="this.disabled = true">Save</button>
<p id=out></p><div style="height: 3000px"></div><a href=/>End</a>`);
    const { value } = await play({
      setup: [HOME, { do: 'fill', on: { label: 'Password' }, value: 'open-sesame' }],
      reach: [
        { do: 'select', on: { label: 'Size' }, value: 'Large' },
        { do: 'click', on: button('Save') },
        { do: 'click', on: button('Save'), how: 'right' },
      ],
      effect: [
        { do: 'expect-order', texts: ['first', 'second'] },
        { do: 'expect-value', on: { label: 'Size' }, equals: 'Large' },
        { do: 'expect-style', on: { css: 'b' }, name: 'font-weight', equals: '700' },
        { do: 'expect-position', on: { css: 'b' }, is: 'below', of: button('Save') },
        { do: 'expect-state', on: button('Save'), is: 'disabled' },
        { do: 'expect-state', on: { role: 'link' }, is: 'in-window' },
      ],
    });
    expect(value.failures).toEqual([{ step: 10, kind: 'invisible', actual: 'the link is outside the window' }]);
    expect(value.snapshot).toContain('••••••');
    expect(JSON.stringify(value)).not.toContain('open-sesame');
    expect(value.screenshot).toMatch(/^\/9j\//);
  }, 120_000);

  it('accepts only what a user can see', async () => {
    const { play } =
      await openApp(`<button>Plain</button><button hidden>Gone</button><button style="opacity: 0">Clear</button>
<button style="color: transparent">Blank</button><button style="position: fixed; left: 350px; width: 80px">Cut</button>
<p style="position: relative"><button>Under</button><span style="position: absolute; inset: 0; background: red"></span>`);
    const reach = ['Plain', 'Gone', 'Clear', 'Blank', 'Cut', 'Under', 'None'].map((name) => ({
      do: 'expect-visible',
      on: button(name),
    }));
    const { value } = await play({ width: 'phone', setup: [HOME], reach }, { keepGoing: true });
    expect(value.failures.map(({ actual }) => actual.replace(/.* is /, ''))).toEqual([
      'hidden',
      'transparent',
      'written in a transparent colour',
      'outside the window',
      'covered by another element',
      'not on the page',
    ]);
  }, 120_000);

  it.each(['bubblewrap', 'none'])(
    "keeps a page from this test's own server with sandbox %s",
    async (sandbox) => {
      const requests = [];
      const server = createServer((request, response) => response.end(String(requests.push(request.url)))).listen(
        0,
        '127.0.0.1',
      );
      onTestFinished(() => server.close());
      await once(server, 'listening');
      const host = `127.0.0.1:${server.address().port}`;
      const { play } = await openApp(`<img src="http://${host}/a" onerror="document.body.append('Refused')">`, {
        given: { sandbox },
      });
      const { value } = await play({ setup: [HOME], effect: [{ do: 'expect-text', contains: 'Refused' }] });
      expect([value.failures, value.blocked, requests]).toEqual([[], [host], []]);
    },
    120_000,
  );
});
