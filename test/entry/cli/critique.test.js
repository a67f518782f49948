import { expect, test } from 'vitest';
import { runCli } from '../../support/bundle.js';
import { runCommand } from '../../support/in-process.js';
import { fault, startModelServer } from '../../support/model-server.js';
import { scratchDirectory, writeFiles } from '../../support/repository.js';

const TASK = JSON.stringify({ original_request: 'Fix it and test it.', final_response: 'Fixed.' });
const outcome = (verdict) => ({ verdict, missing_items: ['No test was run.'], suggested_follow_up: 'Run the tests.' });
const unknown = (words) => ({
  verdict: 'unknown',
  missing_items: [],
  suggested_follow_up: expect.stringContaining(words),
});

async function run(reply, flags = [], { input = TASK, key = 'dummy-key', piped = false } = {}) {
  const server = await startModelServer({ critique: reply });
  const [cwd, env] = [scratchDirectory(), { ANTHROPIC_BASE_URL: server.url, ANTHROPIC_API_KEY: key }];
  writeFiles(cwd, { 'task.json': input });
  const result = piped
    ? await runCli(['critique', ...flags], { input, env })
    : await runCommand(['critique', '--input', 'task.json', ...flags], { cwd, env });
  return { ...result, json: JSON.parse(result.stdout), server };
}

test('reads standard input, asks the cheap model once, and reports the cost on standard error', async () => {
  const { json, exitCode, stderr, server } = await run(outcome('partial'), [], { piped: true });
  expect([json, exitCode]).toEqual([outcome('partial'), 0]);
  expect(server.requests.map(({ model }) => model)).toEqual(['claude-haiku-5-5']);
  expect(stderr).toMatch(/^claude-haiku-5-5 · 1 call · \d+ tokens · \$0\.000\d/);
});

test('reads --input as Windows saves it, and asks a local server with no key', async () => {
  const folder = scratchDirectory();
  writeFiles(folder, { 'task.json': `\ufeff${TASK}\r\n` });
  const server = await startModelServer(() => outcome('missing'));
  const { json, exitCode } = await runCommand(
    ['critique', '--json', '--input', 'task.json', '--base-url', server.openaiUrl],
    { cwd: folder },
  );
  expect([json, exitCode]).toEqual([outcome('missing'), 1]);
});

test.each([
  ['partial in fail-on', outcome('partial'), ['--fail-on', 'missing,partial'], outcome('partial'), 1],
  ['an outage', fault(500), ['--fail-on', 'too-large'], unknown('HTTP 500'), 0],
  ['a hang with unknown in fail-on', fault('hang'), ['--timeout', '1', '--fail-on', 'unknown'], unknown('timeout'), 1],
  ['a spent budget', outcome('partial'), ['--max-cost', '0', '--fail-on', 'too-large'], unknown('max-cost'), 1],
  ['an unknown model', outcome('partial'), ['--model', 'claude-2', '--fail-on', 'never'], unknown('Set model'), 2],
  ['a bad setting', outcome('partial'), ['--timeout', 'soon'], unknown('timeout'), 2],
])('prints a result and sets the exit code for %s', async (_, reply, flags, expected, code) => {
  const { json, exitCode } = await run(reply, flags);
  expect([json, exitCode]).toEqual([expected, code]);
});

test.each([
  ['no key', { key: '' }, 'ISSUEGATE_API_KEY'],
  ['no input', { input: '' }, 'The input is empty'],
  ['broken JSON', { input: TASK.slice(0, -1) }, 'not valid JSON on line 1'],
])('exits 2 on %s without a request', async (_, options, words) => {
  const { json, exitCode, server } = await run(outcome('partial'), [], options);
  expect([json, exitCode, server.received]).toEqual([unknown(words), 2, []]);
});
