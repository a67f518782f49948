import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  answers,
  cite,
  FINISHED,
  met,
  observes,
  R1_MET,
  R1_UNMET,
  R2_MET,
  SCRIPT,
  UNFINISHED,
} from '../../support/audit-script.js';
import { holdOnce, notices, openScene, statuses } from '../../support/gate-scene.js';
import { fault } from '../../support/script.js';
import { FOLLOWING, WEAKER } from './weakened-issue.js';

const OVERLOADED = fault(529, { retryAfter: 0 });

/** `during(name, work)` makes the model, or the host's method of that name, fail meanwhile. */
function openSceneWithOutages(options) {
  const model = { down: false, judge: FOLLOWING.judge };
  const script = {
    ...FOLLOWING,
    requirements: (view) => (model.down ? OVERLOADED : FOLLOWING.requirements(view)),
    judge: (view) => (model.down ? OVERLOADED : model.judge(view)),
  };
  const scene = openScene({ script, ...options });
  async function during(name, work) {
    model.down = name === 'model';
    scene.fake.intercept = (called) => (called === name ? Promise.reject(scene.fake.outage()) : null);
    const result = await work();
    model.down = false;
    scene.fake.intercept = () => {};
    return result;
  }
  return { ...scene, during, judgeBy: (judge) => (model.judge = judge) };
}

const RED = { status: 'failure', exitCode: 1 };

describe('after missing, the gate stays red', () => {
  test('while the host fails, on the same commit and the next', async () => {
    const { run, pull, during } = openSceneWithOutages();
    await run();
    for (const name of ['loadIssue', 'loadChange', 'loadPull']) {
      expect(await during(name, run), name).toMatchObject(RED);
    }
    expect(await during('statusesOf', run)).toMatchObject({ status: 'error', exitCode: 2 });
    expect(await during('loadIssue', () => run(pull.label('bug')))).toMatchObject(RED);
    expect(await during('loadPull', () => run(pull.push({ 'NOTES.md': 'Notes\n' })))).toMatchObject(RED);
    expect(await run(pull.push(FINISHED))).toMatchObject({ status: 'success', exitCode: 0 });
  });

  test('through a recheck that the model cannot answer, and a change that is too large', async () => {
    const { run, pull, during } = openSceneWithOutages();
    await run();
    const rechecked = await during('model', () => run(pull.comment('/issuegate recheck')));
    expect(rechecked).toMatchObject({ ...RED, verdict: 'unknown' });
    expect(rechecked.comment).toContain('The earlier failing verdict on');
    const large = await run(pull.push({ 'NOTES.md': 'Notes\n' }), { 'token-budget': 100 });
    expect(large).toMatchObject({ ...RED, review: { cause: 'too-large' } });
  });

  test('when a run that began at the same time meets an outage', async () => {
    const { run, judgeBy } = openSceneWithOutages();
    const held = holdOnce(() => OVERLOADED);
    judgeBy(held.reply);
    const slow = run();
    await held.reached;
    judgeBy(FOLLOWING.judge);
    await run();
    judgeBy(() => OVERLOADED);
    held.open();
    expect(await slow).toMatchObject({ ...RED, comment: expect.stringContaining('Missing') });
  });

  test('when the comment was never posted and the link is removed, until a maintainer agrees', async () => {
    const { run, pull, during } = openSceneWithOutages();
    await during('createComment', run);
    expect(await run(pull.edit({ body: '' }))).toMatchObject({ ...RED, verdict: 'missing' });
    expect((await run(pull.comment('/issuegate recheck'))).status).toBe('success');
  });

  test('when the author deletes the comment, weakens the issue and pushes', async () => {
    const { run, pull, issue, deleteComment } = openSceneWithOutages();
    await run();
    await run(pull.comment('/issuegate recheck'));
    deleteComment();
    issue.edit({ body: WEAKER }, 'author');
    pull.push({ 'NOTES.md': 'Notes\n' });
    const result = await run(pull.push({ 'MORE.md': 'More\n' }));
    expect([result.status, statuses(result), notices(result)]).toEqual([
      'failure',
      ['unmet', 'met'],
      expect.stringContaining('was edited'),
    ]);
    expect((await run(pull.push(FINISHED))).status).toBe('success');
  });

  test('when the link is removed after a recheck that the host did not let run', async () => {
    const { run, pull, during } = openSceneWithOutages();
    await run();
    await during('loadIssue', () => run(pull.comment('/issuegate recheck')));
    expect(await run(pull.edit({ body: '' }))).toMatchObject(RED);
  });

  test('when the author brings about a skip', async () => {
    const { run, pull } = openSceneWithOutages({ inputs: { skip: 'drafts, label:later' } });
    await run();
    pull.draft = true;
    expect(await run(pull.label('later', 'triager'))).toMatchObject(RED);
  });

  test('when a slow status lands after the waiver behind it was deleted', async () => {
    const { run, pull, fake } = openSceneWithOutages();
    await run();
    const waiver = pull.comment('/issuegate waive R1 Later');
    const write = holdOnce(() => {});
    fake.intercept = (name, [, , status]) => name === 'setStatus' && status.state === 'success' && write.reply();
    const slow = run(waiver);
    await write.reached;
    expect((await run(waiver.comment.delete())).status).toBe('failure');
    write.open();
    expect(await slow).toMatchObject({ ...RED, comment: expect.stringContaining('Missing') });
  });

  test('when the key is rotated and the link is removed', async () => {
    const { run, pull } = openSceneWithOutages();
    await run();
    expect(await run(pull.edit({ body: '' }), { 'api-key': 'another-key' })).toMatchObject(RED);
  });
});

test('a failure ends once its own requirement is judged, although another is not', async () => {
  const { run, pull, judgeBy } = openSceneWithOutages();
  await run();
  judgeBy(() => answers(R1_MET, met('R2', cite('README.md', 3, 'No such words'))));
  const fix = pull.push({ ...FINISHED, 'README.md': '# Report\n\nExports tables.\n' });
  expect(await run(fix)).toMatchObject({ status: 'success', verdict: 'unknown' });
});

describe('a failing run that a push overtakes', () => {
  async function startSlowRun() {
    const scene = openSceneWithOutages();
    const judge = holdOnce(FOLLOWING.judge);
    scene.judgeBy(judge.reply);
    const slow = scene.run();
    await judge.reached;
    const finish = () => (judge.open(), slow);
    return { ...scene, finish };
  }

  test('leaves its failure for a later run', async () => {
    const { run, pull, finish } = await startSlowRun();
    pull.push({ 'NOTES.md': 'Notes\n' });
    await finish();
    expect(await run(pull.edit({ body: '' }))).toMatchObject({ ...RED, verdict: 'missing' });
  });

  test.each([
    ['the link was removed', ({ pull }) => pull.edit({ body: '' })],
    ['the issue was weakened', ({ issue }) => issue.edit({ body: WEAKER }, 'author')],
  ])('takes back the pass of a quicker run for which %s', async (_, weaken) => {
    const scene = await startSlowRun();
    const push = scene.pull.push({ 'NOTES.md': 'Notes\n' });
    weaken(scene);
    expect((await scene.run(push)).status).toBe('success');
    await scene.finish();
    expect(scene.pull.status().state).toBe('failure');
  });

  test('is noticed by a run on the new commit that is still working', async () => {
    const { run, pull, fake, finish } = await startSlowRun();
    const push = pull.push({ 'NOTES.md': 'Notes\n' });
    pull.edit({ body: '' });
    const write = holdOnce(() => {});
    fake.intercept = (name, [, , status]) => name === 'setStatus' && status.state === 'success' && write.reply();
    const next = run(push);
    await write.reached;
    await finish();
    write.open();
    expect(await next).toMatchObject(RED);
  });

  test('outlasts a quicker run that met an outage', async () => {
    const { run, pull, during, finish } = await startSlowRun();
    expect((await during('model', () => run(pull.push({ 'NOTES.md': 'Notes\n' })))).status).toBe('error');
    await finish();
    expect(await run(pull.edit({ body: '' }))).toMatchObject(RED);
  });

  test('does not block the push that fixed it', async () => {
    const { run, pull, home, finish } = await startSlowRun();
    const [oldEvent, oldHead] = [pull.event(), pull.head];
    await run(pull.push(FINISHED));
    expect(await finish()).toMatchObject({
      status: 'success',
      verdict: 'missing',
      comment: expect.stringContaining('Satisfied'),
    });
    expect(await run(oldEvent)).toMatchObject({ status: 'success', asked: [] });
    expect([home.status(oldHead).state, pull.reviews]).toEqual(['failure', []]);
  });
});

// None of these meets a requirement, and none is a maintainer letting one go.
const ACTS = {
  rerun: ({ pull }) => pull.event('reopened'),
  push: ({ pull, world }) => pull.push({ 'NOTES.md': `${world.id()}\n` }),
  forcePush: ({ pull, world }) => pull.forcePush({ ...UNFINISHED, 'NOTES.md': `${world.id()}\n` }),
  unlink: ({ pull }) => pull.edit({ body: '' }),
  relink: ({ pull }) => pull.edit({ body: 'Fixes #1' }),
  linkAnother: ({ pull, home }) => pull.edit({ body: `Fixes #${home.openIssue({ body: WEAKER }).number}` }),
  weaken: ({ issue }) => issue.edit({ body: WEAKER }, 'author'),
  label: ({ pull }) => pull.label('bug', 'author'),
  recheck: ({ pull }) => pull.comment('/issuegate recheck', 'author'),
};
const OUTAGES = [
  'none',
  'model',
  'loadPull',
  'loadIssue',
  'loadChange',
  'statusesOf',
  'commitsOf',
  'createComment',
  'updateComment',
];

test('no mix of events, overlapping runs, outages and lost state turns a failure green', async () => {
  const step = fc.record({
    acts: fc.array(fc.constantFrom(...Object.keys(ACTS)), { minLength: 1, maxLength: 2 }),
    outage: fc.constantFrom(...OUTAGES),
    deletesComment: fc.boolean(),
  });
  const story = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 4 }), async (steps) => {
    const scene = openSceneWithOutages({ inputs: { 'self-waivers': false } });
    const { run, pull, home, during, deleteComment } = scene;
    await run();
    for (const { acts, outage, deletesComment } of steps) {
      if (deletesComment) deleteComment();
      await during(outage, () => Promise.all(acts.map((name) => run(ACTS[name](scene)))));
      expect(home.statuses.filter(({ state }) => state === 'success')).toEqual([]);
      expect(pull.status()?.state).not.toBe('pending');
    }
  });
  await fc.assert(story, { seed: 12, numRuns: Number(process.env.ISSUEGATE_STORIES ?? 40) });
});

describe('a core requirement that fails in an edge case', () => {
  const EDGE = { ...R1_UNMET, edge_case: true };

  test('is partial, and blocks only if fail-on has partial', async () => {
    const { run, pull } = openScene({ script: { ...SCRIPT, judge: answers(EDGE, R2_MET) } });
    expect(await run()).toMatchObject({
      verdict: 'partial',
      status: 'success',
      comment: expect.stringContaining('(only in an edge case)'),
    });
    expect((await run(pull.event(), { 'fail-on': 'missing, partial' })).status).toBe('failure');
  });

  test('is not one if the code is absent', async () => {
    const absent = observes('R1', 'unmet', { searches: [{ text: 'quote(', glob: '' }], edge_case: true });
    const { run } = openScene({
      script: { ...SCRIPT, judge: answers(absent, R2_MET), 'second-look': answers(absent) },
    });
    expect((await run()).verdict).toBe('missing');
  });

  test('does not become one by a push that fixes nothing', async () => {
    const { run, pull } = openScene({
      script: { ...SCRIPT, judge: [answers(R1_UNMET, R2_MET), answers(EDGE, R2_MET)] },
    });
    await run();
    const respaced = pull.push({ 'src/csv.js': `${UNFINISHED['src/csv.js']}\n` });
    expect(await run(respaced)).toMatchObject({ verdict: 'missing', status: 'failure' });
  });
});
