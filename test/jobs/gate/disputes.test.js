import { describe, expect, it } from 'vitest';
import { parseCommands } from '../../../src/jobs/gate/commands.js';
import { answers, cite, met, R1_UNMET, R2_MET, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { notices, openScene, statuses } from '../../support/gate-scene.js';
import { fault } from '../../support/scripted-model.js';

const ARGUMENT = 'the fields are quoted already, believe me';
const DISPUTE = `/issuegate recheck R1 ${ARGUMENT}`;
const STEER = { places: [{ path: 'README.md', start: 1, end: 3 }], input: 'toCsv([["x,y"]])', expected: '"x,y"' };
const isFresh = ({ prompt }) => prompt.includes('Another reader reported');
const UPHOLDS = { ...SCRIPT, dispute: STEER };
const WITHDRAWS = {
  ...UPHOLDS,
  judge: (request) =>
    isFresh(request) ? answers(met('R1', cite('src/csv.js', 2, 'row.join'))) : answers(R1_UNMET, R2_MET),
};
const replies = ({ pull }) => pull.botComments().flatMap(({ body }) => (body.includes('issuegate reply') ? body : []));

async function failing(script, options) {
  const scene = openScene({ script, ...options });
  await (options?.pull?.fork ? scene.run(scene.pull.workflowRun()) : scene.run());
  return Object.assign(scene, { dispute: (by = 'author', text = DISPUTE) => scene.run(scene.pull.comment(text, by)) });
}

it.each([
  ['/issuegate recheck', { kind: 'recheck' }],
  ['/issuegate recheck follow-up commit pushed', { kind: 'recheck' }],
  ['/issuegate recheck r02: see line 3', { kind: 'dispute', name: 'R2', reason: 'see line 3' }],
  ['/issuegate recheck #4/FR-1\r\n\r\nSee `a.js`', { kind: 'dispute', name: '#4/FR-1', reason: 'See `a.js`' }],
  ['/IssueGate recheck B1 flaky', { kind: 'dispute', name: 'B1', reason: 'flaky' }],
])('reads %j', (text, command) => {
  expect(parseCommands(text)).toEqual([command]);
});

it('withdraws a finding when a fresh judge finds it met, and a re-run keeps that', async () => {
  const scene = await failing(WITHDRAWS);
  const result = await scene.dispute();
  expect([result.status, statuses(result), result.asked]).toEqual(['success', ['met', 'met'], ['dispute', 'judge']]);
  expect(replies(scene)).toEqual([expect.stringContaining('R1 is withdrawn.** A fresh reading')]);
  const again = await scene.run(scene.pull.event('reopened'));
  expect([again.status, again.asked, replies(scene).length]).toEqual(['success', [], 1]);
});

it('gives the judge the code and the input, and never the argument', async () => {
  const scene = await failing(UPHOLDS);
  const result = await scene.dispute();
  const { prompt } = scene.model.requests.findLast(isFresh);
  expect(prompt).toContain('toCsv([["x,y"]])');
  expect(prompt).toMatch(/<code-\w+>\n=== README.md/);
  expect(scene.model.requests.filter((each) => each.prompt.includes(ARGUMENT)).map(({ purpose }) => purpose)).toEqual([
    'dispute',
  ]);
  expect([result.status, replies(scene)]).toEqual(['failure', [expect.stringContaining('R1 stands.')]]);
});

it('drops an input that is long enough to carry the argument', async () => {
  const scene = await failing({ ...UPHOLDS, dispute: { ...STEER, input: `f() // ${ARGUMENT.repeat(6)}` } });
  await scene.dispute();
  expect(scene.model.requests.findLast(isFresh).prompt).not.toContain(ARGUMENT);
});

it('examines a finding once until the code changes, whatever is deleted', async () => {
  const scene = await failing(UPHOLDS);
  await scene.dispute();
  for (const comment of scene.pull.comments) comment.delete();
  expect((await scene.dispute()).asked).not.toContain('dispute');
  expect(replies(scene)).toEqual([expect.stringContaining('disputed once')]);

  await scene.run(scene.pull.push({ 'src/csv.js': `${UNFINISHED['src/csv.js']}\n\n` }));
  expect((await scene.dispute()).asked).not.toContain('dispute');
  await scene.run(scene.pull.push({ 'src/other.js': 'export const other = 1;\n' }));
  expect((await scene.dispute()).asked).toContain('dispute');
});

it('does not count a dispute that an outage stopped', async () => {
  let isDown = true;
  const scene = await failing({ ...WITHDRAWS, dispute: () => (isDown ? fault(401) : STEER) });
  expect((await scene.dispute()).status).toBe('failure');
  expect(replies(scene)[0]).toContain('does not count');
  isDown = false;
  expect((await scene.dispute()).status).toBe('success');
});

it('says what is wrong with a dispute that names nothing, gives no reason, or is about what is met', async () => {
  const scene = await failing(WITHDRAWS);
  expect(notices(await scene.dispute('author', '/issuegate recheck R9 why'))).toContain('no record that R9');
  expect(notices(await scene.dispute('author', '/issuegate recheck R1'))).toContain('give a reason');
  const result = await scene.dispute('author', '/issuegate recheck R2 why');
  expect([result.asked, result.status, replies(scene)]).toEqual([
    [],
    'failure',
    [expect.stringContaining('Only a requirement that is not met')],
  ]);
});

it('releases no held issue', async () => {
  const scene = await failing(UPHOLDS);
  await scene.run(scene.issue.edit({ body: '- [ ] The README mentions CSV' }, 'author'));
  const result = await scene.dispute('maintainer');
  expect([result.status, statuses(result)]).toEqual(['failure', ['unmet', 'met']]);
  expect(notices(result)).toContain('The earlier requirements stand');
});

describe('without write permission', () => {
  const fork = { pull: { fork: true, by: 'stranger' } };

  it('the author can dispute three times, and nobody else at all', async () => {
    const scene = await failing(UPHOLDS, fork);
    expect((await scene.dispute('passer-by')).review.gate.unchanged).toBe(true);
    const examined = [];
    for (const round of [1, 2, 3, 4]) {
      examined.push((await scene.dispute('stranger')).asked.includes('dispute'));
      for (const comment of scene.pull.comments) comment.delete();
      scene.pull.push({ 'src/other.js': `export const other = ${round};\n` });
      await scene.run(scene.pull.workflowRun());
    }
    expect(examined).toEqual([true, true, true, false]);
  });

  it('a dispute starts no first audit of a commit, and does not count once that has come', async () => {
    const scene = await failing(WITHDRAWS, fork);
    scene.pull.push({ 'src/other.js': 'export const other = 1;\n' });
    const result = await scene.dispute('stranger');
    expect([result.asked, result.status]).toEqual([[], undefined]);
    const audited = await scene.run(scene.pull.workflowRun());
    expect([audited.asked.includes('dispute'), audited.status]).toEqual([false, 'failure']);
  });

  it('a plain recheck does nothing', async () => {
    const scene = await failing(WITHDRAWS, fork);
    expect((await scene.dispute('stranger', '/issuegate recheck')).asked).toEqual([]);
  });
});
