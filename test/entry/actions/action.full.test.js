import { expect, test } from 'vitest';
import { BASE, FINISHED, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { API_KEY, holdOnce } from '../../support/gate-scene.js';
import { fault } from '../../support/script.js';
import { makeRepository } from '../../support/repository.js';
import { startModelServer } from '../../support/model-server.js';
import { openScene, warnings } from './scene.js';

// The built Action, once for each event and for what only a process can show. test/jobs/gate has the gate's rules.
const EDIT = `src/csv.js\n<<<<<<< SEARCH\n${UNFINISHED['src/csv.js']}=======\n${FINISHED['src/csv.js']}>>>>>>> REPLACE`;
const scores = ['correctness', 'efficiency', 'style'].map((criterion) => ({ criterion, score: 9 }));
const REPAIRING = { ...SCRIPT, repair: EDIT, 'repair-critic': { defects: [], veto: null, scores } };

test('a fault in the set-up exits 2, fails the status and names the setting', async () => {
  const { run } = await openScene({ model: { key: 'another-key' } });
  const result = await run();
  expect(result).toMatchObject({ exitCode: 2, status: 'failure', outputs: { verdict: 'unknown' } });
  expect(result.comment).toContain('api-key');
});

test('the critic can be another provider on another host, and gets its own key alone', async () => {
  const critic = await startModelServer(REPAIRING, { key: 'dummy-critic-key' });
  const { run } = await openScene({ script: REPAIRING, inputs: { repair: true } });
  const result = await run(undefined, {
    'critic-provider': 'openai-compatible',
    'critic-base-url': critic.openaiUrl,
    'critic-model': 'local-model',
    'critic-api-key': 'dummy-critic-key',
  });
  expect(result.review.repair.stop).toBe('target-reached');
  expect(result.asked).not.toContain('repair-critic');
  expect(critic.requests.map(({ purpose }) => purpose)).toEqual(['repair-critic']);
  expect(critic.requests[0].headers.authorization).toBe('Bearer dummy-critic-key');
  expect(JSON.stringify(critic.requests)).not.toContain(API_KEY);
});

test('a patch too large for the comment goes whole to the summary and to patch-path', async () => {
  const table = Array.from({ length: 1500 }, (_, row) => `export const column${row} = 'the name of column ${row}';`);
  const repair = `${EDIT}\n\nsrc/columns.js\n<<<<<<< SEARCH\n=======\n${table.join('\n')}\n>>>>>>> REPLACE`;
  const { run, pull } = await openScene({ script: { ...REPAIRING, repair }, inputs: { repair: true } });
  const result = await run();
  expect(result.patch).toContain(table.at(-1));
  expect(result.summary).toContain(result.patch);
  expect(result.comment).not.toContain(table[0]);
  expect(result.comment).toContain('Missing, merge blocked: 1 of 2');
  expect(pull.reviews).toHaveLength(1);
});

test('leaves a checkout as it was, and inline-comments: false posts no review', async () => {
  const { run, pull } = await openScene({ script: REPAIRING, inputs: { repair: true, 'inline-comments': false } });
  const { root, git } = makeRepository(BASE, UNFINISHED);
  const snapshot = () => [git('for-each-ref'), git('ls-files', '--stage'), git('status', '--porcelain', '--ignored')];
  const before = snapshot();
  expect((await run(pull.event(), {}, { workspace: root })).patch).toContain('quote');
  expect(snapshot()).toEqual(before);
  expect(pull.reviews).toEqual([]);
});

test('OPENAI_API_KEY alone is enough to remember findings', async () => {
  const { run, pull, model } = await openScene();
  const inputs = { 'api-key': '', 'base-url': model.openaiUrl, model: 'local' };
  const again = () => run(pull.event(), inputs, { env: { OPENAI_API_KEY: 'dummy-openai-key' } });
  expect((await again()).asked).toContain('judge');
  expect(await again()).toMatchObject({ asked: [], status: 'failure', review: { reused: true } });
});

test('each other event reaches the gate', async () => {
  const { run, pull, issue, home } = await openScene({ pull: { fork: true, by: 'stranger' } });
  const own = await run();
  expect([own.exitCode, own.status, own.summary]).toEqual([2, undefined, expect.stringContaining('init --forks')]);
  expect((await run(pull.workflowRun())).status).toBe('failure');
  expect((await run(pull.comment('/issuegate waive R1 Later'))).status).toBe('success');
  expect((await run(issue.edit({ title: 'CSV' }))).asked).toEqual(['requirements', 'judge']);
  await run(home.event('merge_group', 'maintainer', { merge_group: { head_sha: pull.baseCommit } }));
  expect(home.status(pull.baseCommit).state).toBe('success');
});

test('an outage exits 2 with an error status, or passes with a warning under on-error: pass', async () => {
  const { run, pull } = await openScene({ script: { ...SCRIPT, requirements: fault(529, { retryAfter: 3600 }) } });
  expect(await run(pull.event(), {}, { post: true })).toMatchObject({ exitCode: 2, status: 'error' });
  expect(pull.status().description).toContain('the model gave no usable answer');
  const lenient = await run(pull.event(), { 'on-error': 'pass' }, { post: true });
  expect([lenient.exitCode, lenient.status, warnings(lenient).length]).toEqual([0, 'success', 1]);
});

test('the post step ends the pending status of a run that was killed', async () => {
  const judge = holdOnce(SCRIPT.judge);
  const { run, pull } = await openScene({ script: { ...SCRIPT, judge: judge.reply } });
  const kill = new AbortController();
  const killed = run(pull.event(), {}, { cancelSignal: kill.signal });
  await judge.reached;
  kill.abort();
  await expect(killed).rejects.toThrow('left no review');
  judge.open();
  expect(pull.status()).toMatchObject({ state: 'error', description: expect.stringContaining('Run it again') });
});
