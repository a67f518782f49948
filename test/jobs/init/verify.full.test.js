import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { runCli } from '../../support/bundle.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory } from '../../support/repository.js';
import { has } from '../../support/tools.js';

const configIn = (root) => parse(readFileSync(join(root, '.github/issuegate.yml'), 'utf8'));
const NODE = {
  'package.json': JSON.stringify({ scripts: { test: 'node --test', lint: 'exit 3' } }),
  'a.js': 'exports.one = 1;\n',
  'a.test.js':
    "const { test } = require('node:test');\ntest('loads', () => require('./a.js'));\ntest('fails', () => require('./b.js'));\n",
};

describe.runIf(has('bwrap'))('init', () => {
  test('runs what it writes, and leaves out the check that does not work', async () => {
    const { root, git } = makeRepository(NODE);
    const { exitCode, stdout, stderr } = await runCli(['init'], { cwd: root });
    expect(exitCode).toBe(0);
    expect(stderr).toContain('Installing and running the tests');
    expect(stdout).toContain(
      '2 tests, 1 already failing, coverage read. Lint is left out. npm run lint fails already.',
    );
    expect(Object.keys(configIn(root))).not.toContain('lint-command');
    expect(git('status', '--porcelain')).toBe('?? .github/');
  });

  test('says what went wrong, and writes its files all the same', async () => {
    const { root } = makeRepository({
      ...NODE,
      'a.test.js': "require('left-pad');\n",
      'package.json': '{"scripts":{"test":"node a.test.js"}}',
    });
    const { exitCode, json } = await runCli(['init', '--json'], { cwd: root });
    expect([exitCode, json.written.length]).toEqual([0, 2]);
    expect(json.projects).toMatchObject([
      { verified: false, summary: expect.stringContaining('cannot find left-pad') },
    ]);
  });

  const UNKNOWN = {
    'CONTRIBUTING.md': 'Run the tests with: sh check.sh\n',
    'check.sh': 'echo "TAP version 13"; echo "ok 1 - subtracts"; echo 1..1\n',
  };
  const proposal = (command) => ({ 'test-command': command, 'test-report': 'out.tap' });
  const initWith = async (root, replies, ...flags) => {
    const server = await startModelServer({ commands: replies });
    const env = { XDG_CONFIG_HOME: scratchDirectory() };
    const run = await runCli(['init', '--json', '--base-url', server.url, '--api-key', 'dummy', ...flags], {
      cwd: root,
      env,
    });
    return { ...run, requests: server.requests };
  };

  test("keeps a model's commands only once they report the repository's own tests", async () => {
    const { root } = makeRepository(UNKNOWN);
    const forged = proposal(`printf 'TAP version 13\\nok 1 - subtracts\\n1..1\\n' > out.tap`);
    const { json, requests } = await initWith(root, [
      proposal('make check'),
      forged,
      proposal('sh check.sh > out.tap'),
    ]);
    expect(requests[0].prompt).toContain('Run the tests with');
    expect(requests[2].prompt).toContain("does not come from running the repository's tests");
    expect(json.projects).toMatchObject([
      { verified: true, summary: expect.stringMatching(/^1 test\. A model proposed/) },
    ]);
    expect(configIn(root)['test-command']).toBe('sh check.sh > out.tap');
  });

  test('writes no proposal that failed, and asks for none without a sandbox', async () => {
    const [failing, unconfined] = [makeRepository(UNKNOWN).root, makeRepository(UNKNOWN).root];
    expect((await initWith(failing, [proposal('true')])).json.notices[0]).toContain('The model found no commands');
    expect(configIn(failing)['test-command']).toBeUndefined();
    expect((await initWith(unconfined, [proposal('true')], '--sandbox', 'none')).requests).toEqual([]);
  });
});

test('sandbox none is remembered outside the repository, for it alone, until it is undone', async () => {
  const [{ root, git }, other] = [makeRepository({ a: '' }), makeRepository({ a: '' })];
  const env = { XDG_CONFIG_HOME: scratchDirectory() };
  const isUnconfined = async (cwd) =>
    (await runCli(['measure', '--test-command', 'true'], { cwd, env })).stdout.includes('sandbox is none');
  await runCli(['init', '--sandbox', 'none'], { cwd: root, env });
  expect([await isUnconfined(root), await isUnconfined(other.root)]).toEqual([true, false]);
  expect([git('status', '--porcelain'), configIn(root).sandbox]).toEqual(['?? .github/', undefined]);
  await runCli(['init', '--sandbox', 'bubblewrap'], { cwd: root, env });
  expect(readdirSync(join(env.XDG_CONFIG_HOME, 'issuegate/trusted'))).toEqual([]);
});
