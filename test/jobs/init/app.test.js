import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../../src/core/settings/config-file.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { openFolder } from '../../../src/core/stacks/folder.js';
import { findApp } from '../../../src/jobs/init/app.js';
import { findAppClues } from '../../../src/jobs/init/app-rules.js';
import { configFile, gateWorkflow } from '../../../src/jobs/init/templates.js';
import { memoryTree } from '../../support/memory-tree.js';
import { scriptedAsker } from '../../support/scripted-model.js';

const cluesIn = async (files) => findAppClues(await openFolder(memoryTree(files), ''));
const manifest = (value) => ({ 'package.json': JSON.stringify(value) });
const SAVED = { plainly: String, 'with a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}` };

describe.each(Object.entries(SAVED))('files saved %s', (_, save) => {
  const saved = (files) => cluesIn(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)])));

  it.each([
    [manifest({ scripts: { build: 'vite build', preview: 'vite preview' } }), { build: 'npm run build', port: 4173 }],
    [manifest({ scripts: { start: 'node .' }, dependencies: { express: '5' } }), { start: 'npm start' }],
    [{ Procfile: 'release: ./migrate\nweb: ./server -p $PORT\n' }, { seed: './migrate', start: './server -p $PORT' }],
    [{ 'manage.py': '' }, { start: 'python manage.py runserver --noreload 8000' }],
    [
      { Makefile: 'run:\n\tgo run .\n', 'compose.yml': 'ports:\n  - "5432:5432"\n  - "80:9000"\n' },
      { start: 'make run', port: 9000 },
    ],
    [
      { 'playwright.config.ts': "webServer: {\n command: 'npm run e2e',\n url: 'http://localhost:3100' }" },
      { start: 'npm run e2e', port: 3100 },
    ],
  ])('%j', async (files, app) => {
    expect((await saved(files)).guesses[0].app).toMatchObject(app);
  });

  it('give the services of CI and of compose to the app', async () => {
    const files = {
      '.github/workflows/ci.yml':
        'name: Redis client tests\njobs:\n test:\n  services:\n   db:\n    image: postgres:16\n',
      'docker-compose.yml': 'services:\n  cache:\n    image: "redis:7"\n',
    };
    expect(await saved(files)).toMatchObject({ forTests: [], forApp: ['postgres', 'redis'] });
  });
});

it('takes neither a library nor a command-line tool for a web app', async () => {
  const files = {
    ...manifest({ scripts: { start: 'node cli.js' }, devDependencies: { express: '5' } }),
    Makefile: 'run:\n',
  };
  expect((await cluesIn(files)).isWebApp).toBe(false);
});

it('shows the model why the guess failed, and keeps what then starts', async () => {
  const files = { Procfile: 'web: ./old\n' };
  const reply = { start: './new', port: 9000, services: ['redis'], env: [{ name: 'CACHE', value: '$REDIS_URL' }] };
  const asker = scriptedAsker({ 'app-settings': [{ ...reply, port: 80 }, reply] });
  const openApp = ({ app }) => ({
    visit: async () =>
      app.start === './new'
        ? { kind: 'served', value: [{ status: 302 }], log: '' }
        : { kind: 'failed', problem: 'app.start exited with 127.', log: './old: not found' },
    close() {},
  });
  const search = { tree: memoryTree(files), settings: resolveSettings({}), checks: {}, asker, openApp, progress() {} };
  const { started, settings } = await findApp(await cluesIn(files), search);
  expect(asker.requests.map(({ prompt }) => [/not found/.test(prompt), /expected 1024/.test(prompt)])).toEqual([
    [true, false],
    [true, true],
  ]);
  expect(started).toBe(true);

  const setup = { settings, untried: {} };
  expect(parseConfig(configFile('a/b@v0', [], '', setup), 'config')).toMatchObject({
    prove: true,
    app: { env: { CACHE: '$REDIS_URL' } },
  });
  expect(gateWorkflow('a/b@v0', [], {}, setup)).toContain('apt-get install -y -qq redis-server');
});

it('starts a Python app in the environment that its tests install, and installs what builds its pages', async () => {
  const files = { 'manage.py': '', ...manifest({ scripts: { build: 'rollup -c' } }) };
  const openApp = () => ({ visit: async () => ({ kind: 'served', value: [{ status: 200 }], log: '' }), close() {} });
  const checks = { 'setup-command': 'python3 -m venv .venv' };
  const search = {
    tree: memoryTree(files),
    settings: resolveSettings({}),
    checks,
    asker: null,
    openApp,
    progress() {},
  };
  expect((await findApp(await cluesIn(files), search)).settings).toMatchObject({
    'setup-command': 'python3 -m venv .venv && npm install',
    app: { start: expect.stringMatching(/^\. \.venv\/bin\/activate && python manage/) },
  });
});

it('writes a guess that was not seen to start as a comment', () => {
  const text = configFile('a/b@v0', [], '', { settings: {}, untried: { app: { start: './server', port: 8080 } } });
  expect([text.includes('#   start: ./server'), parseConfig(text, 'config').app]).toEqual([true, undefined]);
});
