import { expect, test } from 'vitest';
import { FINISHED, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { holdOnce, notices, openScene, statuses } from '../../support/gate-scene.js';
import { BOT } from '../../support/github-world.js';
import { fault } from '../../support/script.js';

test('an empty or reworded commit costs no call, and a new description only its own', async () => {
  const { run, pull } = openScene();
  await run();
  expect(await run(pull.push({}))).toMatchObject({ asked: [], status: 'failure' });
  expect(await run(pull.forcePush(UNFINISHED, 'Reworded'))).toMatchObject({ asked: [], status: 'failure' });
  expect((await run(pull.edit({ body: 'Fixes #1\n\nAdds the export.' }))).asked).toEqual(['description']);
});

test('state from another pull request is ignored', async () => {
  const { run, pull, home } = openScene();
  await run();
  const twin = home.openPull({ files: UNFINISHED, body: 'Fixes #1' });
  twin.comment(pull.botComments()[0].body, BOT);
  const result = await run(twin.event());
  expect(result.asked).toEqual(['requirements', 'judge']);
  expect(notices(result)).toContain('was ignored');
});

test('a slow run takes in a waiver that was given meanwhile', async () => {
  const judge = holdOnce(SCRIPT.judge);
  const { run, pull } = openScene({ script: { ...SCRIPT, judge: [SCRIPT.judge, judge.reply] } });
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
  const { run, pull } = openScene();
  await run(pull.event(), { 'gate-id': 'code', paths: 'src/**' });
  await run(pull.event(), { 'gate-id': 'code docs', paths: '*.md', 'fail-on': 'never' });
  const skipped = await run(pull.event(), { 'gate-id': 'web', paths: 'web/**' });
  expect(['code', 'code docs', 'web'].map((id) => pull.status(id).state)).toEqual(['failure', 'success', 'success']);
  expect([skipped.asked, pull.status('web').description]).toEqual([[], expect.stringContaining('Skipped')]);
  expect(pull.botComments()).toHaveLength(2);
  expect(
    pull.reviewComments.filter(({ body }) => body.includes('is not met') && !body.includes('Superseded')),
  ).toHaveLength(2);
});

test('a second pull request on the same commit cannot pass the one that fails', async () => {
  const { run, pull, home } = openScene();
  await run();
  const twin = home.openPull({ files: {}, body: 'No link' });
  await run(twin.forcePush(pull.head));
  expect(pull.status()).toMatchObject({
    state: 'failure',
    description: expect.stringContaining('#2 has the same commit'),
  });
  expect((await run(pull.comment('/issuegate waive R1 Later'))).status).toBe('success');
});

test('a second pull request on the same commit cannot pass the one that could not be judged', async () => {
  const { run, pull, home } = openScene({ script: { ...SCRIPT, judge: fault(529) } });
  await run();
  const other = home.openPull({ files: {}, body: 'No link' });
  expect(await run(other.forcePush(pull.head))).toMatchObject({ status: 'failure', exitCode: 1 });
});

test('two runs that post their first comment at once leave one comment and one review', async () => {
  const { run, pull, fake } = openScene();
  const post = holdOnce(() => {});
  fake.intercept = (name) => name === 'createComment' && post.reply();
  const first = run();
  await post.reached;
  await run();
  post.open();
  await first;
  expect([pull.botComments().length, pull.reviews.length]).toEqual([1, 1]);
});

test('a green commit is pending while it is audited again', async () => {
  const judge = holdOnce(SCRIPT.judge);
  const { run, pull } = openScene({
    script: { ...SCRIPT, judge: [SCRIPT.judge, judge.reply] },
    pull: { files: FINISHED },
  });
  await run();
  const again = run(pull.comment('/issuegate recheck'));
  await judge.reached;
  expect(pull.status().state).toBe('pending');
  judge.open();
  expect((await again).status).toBe('success');
});
