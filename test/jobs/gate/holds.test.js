import { describe, expect, test } from 'vitest';
import {
  answers,
  asks,
  FINISHED,
  ISSUE,
  lists,
  R1_UNMET,
  R2_MET,
  REQUIREMENTS,
  SCRIPT,
  UNFINISHED,
} from '../../support/audit-script.js';
import { notices, openScene, statuses } from '../../support/gate-scene.js';
import { FOLLOWING, SKIP, WEAKER } from './weakened-issue.js';

const [QUOTING, README] = REQUIREMENTS.requirements;

test("a maintainer's edit of the issue updates every open pull request that links it", async () => {
  const { run, pull, issue, home } = openScene({ script: FOLLOWING });
  home.commit({ VERSION: '1\n' }, 'release');
  const backport = home.openPull({ files: UNFINISHED, body: 'Closes #1', base: 'release' });
  const mention = home.openPull({ files: UNFINISHED, body: 'Unlike #1' });
  const merged = home.openPull({ files: { 'NOTES.md': 'Notes\n' }, body: 'Fixes #1' });
  merged.merge();
  expect((await run()).status).toBe('failure');
  const result = await run(issue.edit({ body: WEAKER }));
  expect([pull, backport, mention, merged].map((each) => each.status()?.state)).toEqual([
    'success',
    'success',
    undefined,
    undefined,
  ]);
  expect(result.numbers).toEqual([2, 3]);
});

test("a maintainer's comment amends the requirements and is cited; a stranger's or a reworded one does not", async () => {
  const { run, issue } = openScene({ script: FOLLOWING });
  expect((await run(issue.comment(SKIP, 'stranger'))).status).toBeUndefined();
  issue.comment('Thanks').comment.edit(SKIP, 'author');
  expect((await run()).status).toBe('failure');
  const amendment = issue.comment(`${SKIP}, please.`);
  const result = await run(amendment);
  expect(result.status).toBe('success');
  expect(notices(result)).toContain(amendment.comment.url);
});

test("after a failing verdict the author's own edits change nothing until a recheck", async () => {
  const { run, pull, issue } = openScene({ script: FOLLOWING });
  await run();
  const held = async (event, words) => {
    const result = await run(event);
    expect([result.status, result.asked.includes('requirements')]).toEqual(['failure', false]);
    expect(result.comment).toContain(words);
  };
  issue.comment(SKIP, 'author');
  await held(issue.edit({ body: WEAKER }, 'author'), 'was edited and a comment');
  await held(pull.edit({ body: 'Part of #1' }), 'weakened');
  await held(pull.edit({ body: '' }), 'was removed');

  pull.edit({ body: 'Fixes #1' });
  const rechecked = await run(pull.comment('/issuegate recheck'));
  expect([rechecked.status, notices(rechecked)]).toEqual(['success', '']);
});

test('the held requirements can still be met, and then stay held', async () => {
  const { run, pull, issue } = openScene({ script: FOLLOWING });
  await run();
  issue.edit({ body: WEAKER }, 'stranger');
  expect(statuses(await run(pull.push(FINISHED)))).toEqual(['met', 'met']);
  expect((await run(pull.push(UNFINISHED))).status).toBe('failure');
});

test('a part is judged as a part, but cannot be narrowed after it failed', async () => {
  const third = 'Rows can be imported';
  const unmet = { ...R1_UNMET, id: 'R3' };
  const { run, pull } = openScene({
    issue: { body: `${ISSUE.body}\n- [ ] ${third}` },
    pull: { body: 'Part of #1, export only' },
    script: {
      requirements: lists(QUOTING, README, asks(third)),
      judge: answers(R1_UNMET, R2_MET, unmet),
      description: ({ prompt }) => ({
        unsupported: [],
        deferred: prompt.includes('docs only') ? ['R1', 'R3'] : ['R3'],
      }),
    },
  });
  expect(statuses(await run())).toEqual(['unmet', 'met', 'deferred']);
  const narrowed = await run(pull.edit({ body: 'Part of #1, docs only' }));
  expect([narrowed.status, ...statuses(narrowed)]).toEqual(['failure', 'unmet', 'met', 'deferred']);
  expect(await run()).toMatchObject({ asked: [], comment: expect.stringContaining('narrowed the scope') });

  const rechecked = await run(pull.comment('/issuegate recheck'));
  expect([rechecked.status, ...statuses(rechecked)]).toEqual(['success', 'deferred', 'met', 'deferred']);
});

test('a push cannot have a failing requirement deferred under the same description', async () => {
  const description = [['R2'], ['R1']].map((deferred) => ({ unsupported: [], deferred }));
  const { run, pull } = openScene({ pull: { body: 'Part of #1' }, script: { ...SCRIPT, description } });
  await run();
  expect((await run(pull.push({ 'NOTES.md': 'Notes\n' }))).status).toBe('failure');
});

describe('while a failure stands', () => {
  async function failed() {
    const scene = openScene({ script: FOLLOWING });
    const amendment = scene.issue.comment('Mind the empty rows.');
    await scene.run();
    const lastIssue = () => scene.model.requests.at(-1).prompt;
    return { ...scene, amendment, lastIssue };
  }

  test('ticking a box is no edit', async () => {
    const { run, issue } = await failed();
    expect(notices(await run(issue.edit({ body: ISSUE.body.replace('[ ]', '[x]') }, 'author')))).toBe('');
  });

  test('a deleted amendment still counts', async () => {
    const { run, pull, amendment, lastIssue } = await failed();
    amendment.comment.delete();
    expect(notices(await run(pull.push({ 'NOTES.md': 'Notes\n' })))).toContain('a comment that amends #1 was removed');
    expect(lastIssue()).toContain('Mind the empty rows.');
  });

  test("another maintainer's comment amends an issue that is held against the author's edit", async () => {
    const { run, issue } = await failed();
    issue.edit({ body: 'Nothing' }, 'author');
    const result = await run(issue.comment(SKIP));
    expect([result.status, statuses(result)]).toEqual(['success', ['met']]);
  });

  test("another maintainer's edit counts even while a weakened link is held", async () => {
    const { run, pull, issue } = await failed();
    pull.edit({ body: 'Part of #1' });
    const result = await run(issue.edit({ body: WEAKER }));
    expect([result.status, notices(result)]).toEqual(['success', expect.stringContaining('weakened')]);
  });
});
