import { expect, test } from 'vitest';
import { BASE, FINISHED, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { BOT } from '../../support/github-server.js';
import { fault } from '../../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { holdOnce, notices, openScene, statuses } from './scene.js';

test('an empty or reworded commit costs no call, and a new description only its own', async () => {
  const { run, pull } = await openScene();
  await run();
  expect(await run(pull.push({}))).toMatchObject({ asked: [], status: 'failure' });
  expect(await run(pull.forcePush(UNFINISHED, 'Reworded'))).toMatchObject({ asked: [], status: 'failure' });
  expect((await run(pull.edit({ body: 'Fixes #1\n\nAdds the export.' }))).asked).toEqual(['description']);
});

test('an outage passes with a warning, and is not remembered', async () => {
  let down = true;
  const { run } = await openScene({ script: { ...SCRIPT, judge: (view) => (down ? fault(500) : SCRIPT.judge(view)) } });
  const first = await run();
  expect(first).toMatchObject({ exitCode: 0, status: 'success', outputs: { verdict: 'unknown' } });
  expect(first.commands).toContainEqual({ name: 'warning', text: expect.stringContaining('Not audited') });
  down = false;
  expect(await run()).toMatchObject({ asked: ['judge'], status: 'failure' });
});

test('state from another pull request is ignored', async () => {
  const { run, pull, home } = await openScene();
  await run();
  const twin = home.openPull({ files: UNFINISHED, body: 'Fixes #1' });
  twin.comment(pull.botComments()[0].body, BOT);
  const result = await run(twin.event());
  expect(result.asked).toEqual(['requirements', 'judge']);
  expect(notices(result)).toContain('was ignored');
});

test('a pasted marker fools nothing, and ours is found after 500 other comments', async () => {
  const { run, pull } = await openScene();
  const pasted = pull.comment('<!-- issuegate gate="issuegate" -->\nSatisfied', 'stranger').comment;
  const quoting = pull.comment('Another bot quotes <!-- issuegate gate="issuegate" -->', BOT).comment;
  for (let number = 0; number < 500; number++) pull.comment(`Comment ${number}`, 'stranger');
  await run();
  expect((await run()).asked).toEqual([]);
  expect(pull.comments).toHaveLength(503);
  expect([pasted.editedAt, quoting.editedAt]).toEqual([undefined, undefined]);
});

test('a slow run for an old commit posts nothing, and neither does a re-run of it', async () => {
  const judge = holdOnce(SCRIPT.judge);
  const { run, pull, home } = await openScene({ script: { ...SCRIPT, judge: judge.reply } });
  const [oldEvent, oldHead] = [pull.event(), pull.head];
  const slow = run(oldEvent);
  await judge.reached;
  const { comment } = await run(pull.push(FINISHED));
  judge.open();
  expect(await slow).toMatchObject({ comment, status: 'success', outputs: { verdict: 'missing' } });
  expect(await run(oldEvent)).toMatchObject({ comment, asked: [] });
  expect([home.status(oldHead).state, pull.reviews]).toEqual(['failure', []]);
});

test('a slow run takes in a waiver that was given meanwhile', async () => {
  const judge = holdOnce(SCRIPT.judge);
  const { run, pull } = await openScene({ script: { ...SCRIPT, judge: [SCRIPT.judge, judge.reply] } });
  await run();
  const slow = run(pull.push({ 'src/csv.js': `${UNFINISHED['src/csv.js']}export const separator = ',';\n` }));
  await judge.reached;
  expect((await run(pull.comment('/issuegate waive R1 Later'))).status).toBe('success');
  judge.open();
  const result = await slow;
  expect([result.status, statuses(result)]).toEqual(['success', ['waived', 'met']]);
  expect(pull.botComments()).toHaveLength(1);
});

test('two gates keep their own comments, statuses and review comments', async () => {
  const { run, pull } = await openScene();
  await run(pull.event(), { 'gate-id': 'code', paths: 'src/**' });
  await run(pull.event(), { 'gate-id': 'code docs', paths: '*.md', 'fail-on': 'never' });
  const skipped = await run(pull.event(), { 'gate-id': 'web', paths: 'web/**' });
  expect(['code', 'code docs', 'web'].map((id) => pull.status(id).state)).toEqual(['failure', 'success', 'success']);
  expect([skipped.asked, pull.status('web').description]).toEqual([[], expect.stringContaining('Skipped')]);
  expect(pull.botComments()).toHaveLength(2);
  expect(
    pull.reviewComments.filter(({ body }) => body.includes('is unmet') && !body.includes('Superseded')),
  ).toHaveLength(2);
});

test('a downloaded report is read in a job that has no checkout', async () => {
  const { run, pull } = await openScene({ inputs: { 'test-report': 'junit.xml' } });
  const workspace = scratchDirectory();
  writeFiles(workspace, { 'junit.xml': '<testsuite><testcase name="joins"/></testsuite>' });
  const { review } = await run(pull.event(), {}, { workspace });
  expect(review.checks.test).toMatchObject({ status: 'passed', basis: 'report' });
});

test("a run that a comment starts keeps the measurements from an earlier step's reports", async () => {
  const { run, pull } = await openScene({ inputs: { 'test-report': 'junit.xml' } });
  const { root } = makeRepository(BASE, UNFINISHED);
  writeFiles(root, { 'junit.xml': '<testsuite><testcase name="joins"/><testcase name="splits"/></testsuite>' });
  const first = await run(pull.event(), {}, { workspace: root });
  expect(first.review.checks.test.totals.passed).toBe(2);
  const waived = await run(pull.comment('/issuegate waive R1 Later'));
  expect(waived).toMatchObject({ asked: [], status: 'success', review: { checks: first.review.checks } });
  expect(notices(waived)).toContain('measured by an earlier run');
  expect((await run(pull.comment('/issuegate recheck'))).review.checks).toEqual(first.review.checks);
});

test('OPENAI_API_KEY alone is enough to remember findings', async () => {
  const { run, pull, model } = await openScene();
  const inputs = { 'api-key': '', 'base-url': model.openaiUrl, model: 'local' };
  const again = () => run(pull.event(), inputs, { env: { OPENAI_API_KEY: 'dummy-openai-key' } });
  expect((await again()).asked).toContain('judge');
  expect(await again()).toMatchObject({ asked: [], status: 'failure', review: { reused: true } });
});
