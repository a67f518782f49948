import { expect, test } from 'vitest';
import { BASE, FINISHED, ISSUE, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { runCommand } from '../../support/in-process.js';
import { startModelServer } from '../../support/model-server.js';
import { makeRepository, writeFiles } from '../../support/repository.js';
import { fault } from '../../support/scripted-model.js';
import { workingOn } from './working-on.js';

test('a tracked issue file is read from the base, and the edit to it is shown', async () => {
  const spec = `# ${ISSUE.title}\n\n${ISSUE.body}\n`;
  const { root } = makeRepository({ ...BASE, 'SPEC.md': spec });
  writeFiles(root, { ...UNFINISHED, 'SPEC.md': spec.replace(/.*toCsv.*\n/, '') });
  const server = await startModelServer(SCRIPT);
  const args = ['audit', '--issue', 'SPEC.md', '--json', '--base-url', server.url, '--api-key', 'dummy-key-1'];
  const { json } = await runCommand(args, { cwd: root });
  expect(json.verdict).toBe('missing');
  expect(json.notices).toEqual([expect.stringMatching(/edits SPEC.md.* removes ".*toCsv/)]);
});

test('finished work exits 0 through an OpenAI-compatible server, in colour only when asked', async () => {
  const { bare, server } = await workingOn(FINISHED);
  const flags = [
    '--provider',
    'openai-compatible',
    '--base-url',
    server.openaiUrl,
    '--model',
    'local',
    '--api-key',
    'dummy-key-1',
  ];
  const [plain, coloured] = [await bare(flags), await bare(flags, { FORCE_COLOR: '1' })];
  expect(plain).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Satisfied') });
  expect([plain, coloured].map(({ stdout }) => stdout.includes('\u001b['))).toEqual([false, true]);
});

test('the config file applies, and a flag beats it', async () => {
  const { audit } = await workingOn({ ...UNFINISHED, '.github/issuegate.yml': 'fail-on: never\n' });
  expect((await audit()).exitCode).toBe(0);
  expect((await audit(['--fail-on', 'missing', '--no-issue', 'fail'])).exitCode).toBe(1);
});

test('a recording answers again with no server and no key', async () => {
  const { audit, bare } = await workingOn(UNFINISHED);
  const recorded = await audit(['--json', '--record', 'replies.json']);
  const replayed = await bare(['--json', '--replay', 'replies.json']);
  expect(replayed.json).toMatchObject({ verdict: 'missing', requirements: recorded.json.requirements });
});

test.each([
  ['a hang', fault('hang'), ['--timeout', '1'], 'timeout', 2],
  ['a lasting outage', fault(529, { retryAfter: 3600 }), [], 'model', 2],
  ['an outage with on-error: pass', fault(529, { retryAfter: 3600 }), ['--on-error', 'pass'], 'model', 0],
  ['a refusal', fault('refusal'), ['--fail-on', 'unknown'], 'model', 1],
  ['a spent budget', SCRIPT.requirements, ['--token-budget', '10', '--fail-on', 'too-large'], 'too-large', 1],
  ['a rejected key', fault(401), [], 'setup', 2],
  ['a wrong setting', SCRIPT.requirements, ['--max-cost', 'lots'], 'setup', 2],
  ['a wrong ref', SCRIPT.requirements, ['--base', 'nowhere'], 'setup', 2],
  ['a missing issue file', SCRIPT.requirements, ['--issue', 'nowhere.md'], 'setup', 2],
])('%s still prints a result: unknown, with the reason', async (_, requirements, flags, cause, code) => {
  const { audit } = await workingOn(UNFINISHED, { ...SCRIPT, requirements });
  const { exitCode, json } = await audit(['--json', ...flags]);
  expect(json).toMatchObject({
    verdict: 'unknown',
    cause,
    reason: expect.stringMatching(/\w/),
    suggested_follow_up: expect.stringMatching(/\w/),
  });
  expect(exitCode).toBe(code);
});

test('no key exits 2 and names the setting', async () => {
  const { bare, server } = await workingOn(UNFINISHED);
  const { exitCode, stdout } = await bare(['--base-url', server.url]);
  expect([exitCode, stdout]).toEqual([2, expect.stringContaining('api-key')]);
});

test.each([
  ['a.md', 'b.md', ['a.md', 'b.md']],
  ['a/spec.md', 'b/spec.md', ['a/spec.md', 'b/spec.md']],
])('--issue %s --issue %s audits both', async (first, second, refs) => {
  const { root } = makeRepository({ ...BASE, [first]: ISSUE.body });
  writeFiles(root, { ...UNFINISHED, [second]: ISSUE.body });
  const server = await startModelServer({ ...SCRIPT, doubts: { doubts: [] } });
  const flags = [
    '--issue',
    first,
    '--issue',
    second,
    '--issue',
    `./${first}`,
    '--json',
    '--base-url',
    server.url,
    '--api-key',
    'dummy-key-1',
  ];
  for (const command of ['requirements', 'audit']) {
    const { json } = await runCommand([command, ...flags], { cwd: root });
    expect([json.issues.map(({ ref }) => ref), json.requirements.length]).toEqual([refs, 4]);
  }
});

test('a repeated list flag keeps every value, and a second --pr is refused', async () => {
  const { audit } = await workingOn(UNFINISHED);
  expect((await audit(['--fail-on', 'missing', '--fail-on', 'checks'])).exitCode).toBe(1);
  expect(await audit(['--pr', 'one', '--pr', 'two'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('only once'),
  });
});
