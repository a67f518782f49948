import { describe, expect, test } from 'vitest';
import { answers, FINISHED, observes, R1_MET, R2_MET, SCRIPT } from '../../support/audit-script.js';
import { has } from '../../support/tools.js';
import { holdOnce, notices, openScene, statuses, warnings } from './scene.js';

test('a green commit is pending while it is audited again, and a cancelled run does not leave it so', async () => {
  let judge = SCRIPT.judge;
  const { run, pull } = await openScene({
    script: { ...SCRIPT, judge: (view) => judge(view) },
    pull: { files: FINISHED },
  });
  expect((await run()).status).toBe('success');

  const held = holdOnce(SCRIPT.judge);
  judge = held.reply;
  const cancel = new AbortController();
  const cancelled = run(pull.comment('/issuegate recheck'), {}, { cancelSignal: cancel.signal });
  await held.reached;
  expect(pull.status().state).toBe('pending');
  cancel.abort();
  await expect(cancelled).rejects.toThrow('left no review');
  held.open();
  expect(pull.status()).toMatchObject({ state: 'error', description: expect.stringContaining('Run it again') });
});

test('fail-on: needs-human blocks until a maintainer signs off, and one command waives two', async () => {
  const judge = answers(observes('R1', 'needs-human'), observes('R2', 'needs-human'));
  const { run, pull } = await openScene({
    script: { ...SCRIPT, judge },
    inputs: { 'fail-on': 'missing, needs-human' },
  });
  expect(await run()).toMatchObject({ exitCode: 1, status: 'failure' });
  const signed = await run(pull.comment('/issuegate waive R1, R2 Checked in a spreadsheet'));
  expect([signed.status, ...statuses(signed)]).toEqual(['success', 'waived', 'waived']);
});

test('fail-on: partial alone lets missing pass, with a warning that names the gap', async () => {
  const { run } = await openScene({ inputs: { 'fail-on': 'partial' } });
  const result = await run();
  expect(result).toMatchObject({ exitCode: 0, outputs: { verdict: 'missing' } });
  expect(warnings(result)).toEqual([expect.stringContaining('partial but not missing')]);
});

describe.runIf(has('bwrap'))('a correct change that breaks a check', () => {
  const scene = (pull) =>
    openScene({
      script: { ...SCRIPT, judge: answers(R1_MET, R2_MET) },
      pull: { files: FINISHED, ...pull },
      inputs: { 'setup-command': 'true', 'test-command': '! grep -q quote src/csv.js' },
    });

  test('says so in the first line and the follow-up, and blocks under fail-on: checks', async () => {
    const { run } = await scene();
    const lenient = await run();
    expect(lenient).toMatchObject({ exitCode: 0, outputs: { verdict: 'satisfied' } });
    expect(lenient.comment).toMatch(/^### (?!✅).*Satisfied.*test/m);
    expect(lenient.outputs['suggested-follow-up']).toContain('test');
    expect(await run(undefined, { 'fail-on': 'missing, checks' })).toMatchObject({ exitCode: 1, status: 'failure' });
  });

  test("names a fork's check that may not run, and does not block on it", async () => {
    const { run, pull } = await scene({ fork: true, by: 'stranger' });
    const result = await run(pull.comment('/issuegate recheck'), { 'fail-on': 'missing, checks' });
    expect(result).toMatchObject({ status: 'success', review: { checks: { test: { status: 'not-measured' } } } });
    expect(result.comment).toContain('fork');
  });
});

test('a denied link is none off the default branch, where GitHub would not close the issue', async () => {
  const { run, home } = await openScene();
  home.commit({}, 'release');
  const on = (base) => run(home.openPull({ files: { 'a.txt': base }, body: 'This does not close #1', base }).event());
  expect((await on('release')).review).toMatchObject({ cause: 'no-issue', passed: true });
  expect((await on('main')).review.issues).toMatchObject([{ ref: '#1', closes: true }]);
});

test('numbers that look linked and are not are named, with how to link them', async () => {
  const { run, pull } = await openScene({ pull: { body: 'Closes #1, #3 and #4. Unlike #5.' } });
  expect(notices(await run())).toContain('not audited: #3, #4. Each issue needs its own word, as in "Closes #3"');
  const other = await openScene({ pull: { body: 'Refs #1' } });
  expect((await other.run()).summary).toMatch(/not audited: .*1.* Each issue needs its own word/);
  expect(pull.botComments()).toHaveLength(1);
});

test('a comparison that GitHub finds too slow is made with git', async () => {
  const { run, github } = await openScene();
  const body = { message: 'Sorry, this diff is taking too long to generate.' };
  github.fail('repos/compare-commits', { status: 422, body }, { times: 9 });
  expect(await run()).toMatchObject({ status: 'failure', outputs: { verdict: 'missing' } });
  expect(github.faults[0].times).toBe(8);
});

test('a second pull request on the same commit cannot pass the one that fails', async () => {
  const { run, pull, home } = await openScene();
  await run();
  const twin = home.openPull({ files: {}, body: 'No link' });
  await run(twin.forcePush(pull.head));
  expect(pull.status()).toMatchObject({
    state: 'failure',
    description: expect.stringContaining('#2 has the same commit'),
  });
  expect((await run(pull.comment('/issuegate waive R1 Later'))).status).toBe('success');
});
