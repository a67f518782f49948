import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { BASE, FINISHED, ISSUE, SCRIPT } from '../../support/audit-script.js';
import { CLEAN_ENV, DIST } from '../../support/bundle.js';
import { runCommand } from '../../support/in-process.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';

async function finishedWork(files = {}) {
  const repository = makeRepository(BASE);
  writeFiles(repository.root, { ...FINISHED, 'issue.md': `${ISSUE.title}\n\n${ISSUE.body}`, ...files });
  const server = await startModelServer(SCRIPT);
  const args = ['audit', '--json', '--base-url', server.url, '--api-key', 'dummy-key-1'];
  const audit = (...flags) => runCommand([...args, '--issue', 'issue.md', ...flags], { cwd: repository.root });
  const start = (env) =>
    execa(process.execPath, [join(DIST, 'cli.js'), ...args, '--issue', 'issue.md'], {
      cwd: repository.root,
      env: { ...CLEAN_ENV, ...env },
      extendEnv: false,
      reject: false,
    });
  return { ...repository, args, audit, start };
}

/** Git runs `command` on the changed file while it reads the working tree. */
async function filteredBy(command) {
  const work = await finishedWork({ '.gitattributes': 'csv.js filter=own\n' });
  work.git('config', 'filter.own.clean', command);
  work.git('config', 'filter.own.required', 'true');
  return work;
}
// Outlives git and keeps its standard error open, until the test's repository is deleted.
const STALL = 'touch .git/stalled; while test -d .git/objects; do sleep 0.2; done';

test('--out leaves out only its own files, not the work beside them', async () => {
  const { audit } = await finishedWork({ 'src/new.js': 'export {};\n' });
  const runs = [await audit('--out', 'src'), await audit('--out', 'src')];
  expect(runs.map(({ json }) => json.change.files)).toEqual([3, 3]);
});

test('--out that names a file gives one result, and exit 2', async () => {
  const { audit } = await finishedWork();
  expect(await audit('--out', 'README.md')).toMatchObject({ exitCode: 2, json: { cause: 'setup' } });
});

test("the config file's issue is found from a subfolder", async () => {
  const { args, root } = await finishedWork({ '.github/issuegate.yml': 'issue: issue.md\n' });
  expect((await runCommand(args, { cwd: join(root, 'src') })).json.verdict).toBe('satisfied');
});

test.each([
  ['an empty issue', '--issue', '\n', /empty/],
  ['a description in UTF-16', '--description', Buffer.from('\ufeffAll done', 'utf16le'), /UTF-8/],
  ['an endless description', '--description', 'word '.repeat(30_000), /100,000/],
])('%s is refused with its cause', async (_, flag, text, reason) => {
  const { audit } = await finishedWork({ 'given.md': text });
  expect(await audit(flag, 'given.md')).toMatchObject({ exitCode: 2, json: { reason: expect.stringMatching(reason) } });
});

test('a fault of git still prints a result', async () => {
  const { audit } = await filteredBy('false');
  expect(await audit()).toMatchObject({ exitCode: 2, json: { verdict: 'unknown', cause: 'setup' } });
});

test('timeout holds while git works', async () => {
  const { audit } = await filteredBy(STALL);
  expect((await audit('--timeout', '1')).json).toMatchObject({ verdict: 'unknown', cause: 'timeout' });
});

test('Ctrl-C while git works leaves no temporary files', async () => {
  const { start, root } = await filteredBy(STALL);
  const TMPDIR = scratchDirectory();
  const running = start({ TMPDIR });
  await vi.waitUntil(() => existsSync(join(root, '.git/stalled')), 20_000);
  running.kill('SIGINT');
  running.stderr.destroy();
  expect((await running).signal).toBe('SIGINT');
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test.each(['stdout', 'stderr'])('a closed %s does not change the exit code', async (stream) => {
  const running = (await finishedWork()).start();
  running[stream].destroy();
  expect((await running).exitCode).toBe(0);
});

test.each([
  ['a mistyped flag', (secret) => [`--api-kye=${secret}`]],
  ['a value in the wrong place', (secret) => ['--base', secret]],
])('a secret in %s is not printed', async (_, flags) => {
  const secret = `sk-ant-${'decoy'.repeat(6)}`;
  const { exitCode, stdout, stderr } = await (await finishedWork()).audit(...flags(secret));
  expect([exitCode, stdout + stderr]).toEqual([2, expect.not.stringContaining(secret)]);
});
