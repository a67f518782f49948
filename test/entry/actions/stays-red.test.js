import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answers, cite, FINISHED, met, R1_MET, UNFINISHED } from '../../support/audit-script.js';
import { fault } from '../../support/script.js';
import { FOLLOWING, WEAKER } from './following.js';
import { holdOnce, notices, openScene, statuses } from './scene.js';

// It outlasts any wait, so a request fails at once.
const LIMITED = {
  status: 403,
  headers: { 'retry-after': '3000' },
  body: { message: 'API rate limit exceeded' },
};
const OVERLOADED = fault(529, { retryAfter: 0 });

/** `during(name, work)` has the model, or the GitHub requests of that name, fail meanwhile. */
async function openStormyScene(options) {
  const model = { down: false, judge: FOLLOWING.judge };
  const script = {
    ...FOLLOWING,
    requirements: (view) => (model.down ? OVERLOADED : FOLLOWING.requirements(view)),
    judge: (view) => (model.down ? OVERLOADED : model.judge(view)),
  };
  const scene = await openScene({ script, ...options });
  async function during(name, work) {
    model.down = name === 'model';
    scene.github.fail(name, name === 'git' ? { status: 503 } : LIMITED, { times: Infinity });
    const result = await work();
    model.down = false;
    scene.github.faults.length = 0;
    return result;
  }
  return {
    ...scene,
    during,
    judgeBy: (judge) => (model.judge = judge),
    forget: () => scene.pull.botComments()[0]?.delete(),
  };
}

const RED = { status: 'failure', exitCode: 1 };

describe('after missing, the gate stays red', () => {
  test('while GitHub fails, on the same commit and the next', async () => {
    const { run, pull, during } = await openStormyScene();
    await run();
    for (const name of ['issues/get', 'repos/compare-commits', 'git', 'repos/list-commit-statuses-for-ref']) {
      expect(await during(name, run), name).toMatchObject(RED);
    }
    expect(await during('issues/get', () => run(pull.label('bug')))).toMatchObject(RED);
    expect(await during('graphql', () => run(pull.push({ 'NOTES.md': 'Notes\n' })))).toMatchObject(RED);
    expect(await run(pull.push(FINISHED))).toMatchObject({ status: 'success', exitCode: 0 });
  });

  test('through a recheck that the model cannot answer, and a change that is too large', async () => {
    const { run, pull, during } = await openStormyScene();
    await run();
    const rechecked = await during('model', () => run(pull.comment('/issuegate recheck')));
    expect(rechecked).toMatchObject({ ...RED, outputs: { verdict: 'unknown' } });
    expect(rechecked.comment).toContain('The earlier failing verdict on');
    const large = await run(pull.push({ 'NOTES.md': 'Notes\n' }), { 'token-budget': 100 });
    expect(large).toMatchObject({ ...RED, review: { cause: 'too-large' } });
  });

  test('when a run that began at the same time meets an outage', async () => {
    const { run, judgeBy } = await openStormyScene();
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
    const { run, pull, during } = await openStormyScene();
    await during('issues/create-comment', run);
    expect(await run(pull.edit({ body: '' }))).toMatchObject({ ...RED, outputs: { verdict: 'missing' } });
    expect((await run(pull.comment('/issuegate recheck'))).status).toBe('success');
  });

  test('when the author deletes the comment, weakens the issue and pushes', async () => {
    const { run, pull, issue, forget } = await openStormyScene();
    await run();
    await run(pull.comment('/issuegate recheck'));
    forget();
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

  test('when the link is removed after a recheck that GitHub did not let run', async () => {
    const { run, pull, during } = await openStormyScene();
    await run();
    await during('issues/get', () => run(pull.comment('/issuegate recheck')));
    expect(await run(pull.edit({ body: '' }))).toMatchObject(RED);
  });

  test('when the author brings about a skip', async () => {
    const { run, pull } = await openStormyScene({ inputs: { skip: 'drafts, label:later' } });
    await run();
    pull.draft = true;
    expect(await run(pull.label('later', 'triager'))).toMatchObject(RED);
  });

  test('when a slow status lands after the waiver behind it was deleted', async () => {
    const { run, pull, github } = await openStormyScene();
    await run();
    const waiver = pull.comment('/issuegate waive R1 Later');
    const write = holdOnce(() => {});
    const until = () => (JSON.parse(github.requests.at(-1).body).state === 'success' ? write.reply() : null);
    github.fail('repos/create-commit-status', { until }, { times: Infinity });
    const slow = run(waiver);
    await write.reached;
    expect((await run(waiver.comment.delete())).status).toBe('failure');
    write.open();
    expect(await slow).toMatchObject({ ...RED, comment: expect.stringContaining('Missing') });
  });

  test('when all that is left is the status of the first release', async () => {
    const { run, pull, home, github } = await openStormyScene({ pull: { body: '' } });
    const status = { context: 'issuegate', state: 'failure', description: 'Missing: 1 of 2 requirements of #1 met' };
    home.statuses.push({
      ...status,
      sha: pull.head,
      target_url: `${home.url}/actions/runs/1?pr=2`,
      createdAt: github.world.now(),
    });
    expect(await run()).toMatchObject({ ...RED, outputs: { verdict: 'missing' } });
  });
});

test('a failure ends once its own requirement is judged, although another is not', async () => {
  const { run, pull, judgeBy } = await openStormyScene();
  await run();
  judgeBy(() => answers(R1_MET, met('R2', cite('README.md', 3, 'No such words'))));
  const fix = pull.push({ ...FINISHED, 'README.md': '# Report\n\nExports tables.\n' });
  expect(await run(fix)).toMatchObject({ status: 'success', outputs: { verdict: 'unknown' } });
});

// None of these meets a requirement, and none is a maintainer letting one go.
const ACTS = {
  rerun: ({ pull }) => pull.event('reopened'),
  push: ({ pull, github }) => pull.push({ 'NOTES.md': `${github.world.id()}\n` }),
  forcePush: ({ pull, github }) => pull.forcePush({ ...UNFINISHED, 'NOTES.md': `${github.world.id()}\n` }),
  unlink: ({ pull }) => pull.edit({ body: '' }),
  relink: ({ pull }) => pull.edit({ body: 'Fixes #1' }),
  linkAnother: ({ pull, home }) => pull.edit({ body: `Fixes #${home.openIssue({ body: WEAKER }).number}` }),
  weaken: ({ issue }) => issue.edit({ body: WEAKER }, 'author'),
  label: ({ pull }) => pull.label('bug', 'author'),
  recheck: ({ pull, issue }) =>
    pull.comment('/issuegate recheck', pull.body === 'Fixes #1' && issue.body !== WEAKER ? 'maintainer' : 'author'),
};
const OUTAGES = [
  'none',
  'model',
  'graphql',
  'issues/get',
  'repos/compare-commits',
  'repos/list-commit-statuses-for-ref',
  'pulls/list-commits',
  'issues/create-comment',
  'issues/update-comment',
];

test('no mix of events, overlapping runs, outages and lost state turns a failure green', async () => {
  const act = fc.constantFrom(...Object.keys(ACTS));
  const step = fc.record({
    acts: fc.array(act, { minLength: 1, maxLength: 2 }),
    outage: fc.constantFrom(...OUTAGES),
    forgets: fc.boolean(),
  });
  const story = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 4 }), async (steps) => {
    const scene = await openStormyScene({ inputs: { 'self-waivers': false } });
    const { run, pull, home, during, forget } = scene;
    await run();
    for (const { acts, outage, forgets } of steps) {
      if (forgets) forget();
      await during(outage, () => Promise.all(acts.map((name) => run(ACTS[name](scene)))));
      expect(home.statuses.filter(({ state }) => state === 'success')).toEqual([]);
      expect(pull.status()?.state).not.toBe('pending');
    }
  });
  await fc.assert(story, { seed: 12, numRuns: Number(process.env.ISSUEGATE_STORIES ?? 4), endOnFailure: true });
}, 3_000_000);
