import { describe, expect, it } from 'vitest';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { agreedLists } from '../../../src/jobs/requirements/agreed-lists.js';
import { NO_STATE } from '../../../src/jobs/review/state.js';
import {
  answers,
  asks,
  cite,
  FINISHED,
  ISSUE,
  lists,
  met,
  observes,
  R1_MET,
  R1_UNMET,
  R2_MET,
  REQUIREMENTS,
  SCRIPT,
  UNFINISHED,
} from '../../support/audit-script.js';
import { notices, openGitHubScene, openScene, statuses } from '../../support/gate-scene.js';
import { BOT, GATE_PERMISSIONS } from '../../support/github-world.js';

const COMMAND = '/issuegate requirements';
const LISTS = { ...SCRIPT, doubts: { doubts: [] } };
const posted = ({ issue }) => issue.comments.filter(({ author }) => author === BOT);
const shown = (scene) =>
  posted(scene)
    .map(({ body }) => body.replace(/<!--.*-->/g, '').trim())
    .join('\n=\n');
const NO_README = { 'src/csv.js': FINISHED['src/csv.js'] };
const R2_UNMET = observes('R2', 'unmet', { searches: [{ text: 'CSV', glob: 'README.md' }] });
const PARTIAL = { ...LISTS, judge: answers(R1_MET, R2_UNMET), 'second-look': answers(R2_UNMET) };

async function listed(script = LISTS, options) {
  const scene = openScene({ script, ...options });
  await scene.run(scene.issue.comment(COMMAND));
  return scene;
}

it("plays an issue's whole life: list, correction, two pull requests, a dispute, the merges and what remains", async () => {
  const [quoting, readme] = REQUIREMENTS.requirements;
  const [header, speed, tabs] = ['It writes a header', 'It is fast', 'It can write tabs'].map((text) => asks(text));
  const body = `${ISSUE.body}\n\nIt writes a header. It is fast. It would also be nice to have colours.`;
  const absent = (id) => observes(id, 'unmet', { searches: [{ text: 'absent', glob: '' }] });
  const judge = ({ prompt }) => {
    if (prompt.includes('Another reader reported')) return answers(met('R3', cite('src/header.js', 1, 'header')));
    return answers(R1_MET, R2_MET, absent('R3'), absent('R5'));
  };
  const script = {
    requirements: ({ prompt }) =>
      prompt.includes('drop R4')
        ? lists(quoting, readme, { ...header, core: true }, tabs)
        : { ...lists(quoting, readme, header, speed), wishes: ['It would also be nice to have colours'] },
    doubts: ({ prompt }) => ({
      doubts: prompt.includes('R4:') ? [{ id: 'R4', kind: 'vague', advice: 'How fast?' }] : [],
    }),
    judge,
    'second-look': judge,
    description: { unsupported: [], deferred: ['R3', 'R5'] },
    dispute: { places: [{ path: 'src/header.js', start: 1, end: 1 }], input: null, expected: null },
  };
  const scene = await openGitHubScene({ script, issue: { body }, pull: { files: FINISHED, body: '' } });
  const { issue, home, pull: first } = scene;

  await scene.run(issue.comment(COMMAND));
  await expect(`${shown(scene)}\n`).toMatchFileSnapshot('../../core/render/samples/issue-list.md');
  await scene.run(issue.comment('R3 is essential, and drop R4. It can write tabs, too.'));
  expect(shown(scene)).toMatch(/\*\*R3\*\* It writes a header \(core\)\n- \*\*R5\*\* It can write tabs\n/);

  const part = await scene.run(first.edit({ body: 'Part of #1, quoting and the README' }));
  expect([part.status, statuses(part)]).toEqual(['success', ['met', 'met', 'deferred', 'deferred']]);
  expect(part.asked).not.toContain('requirements');
  await scene.run(first.merge());

  const second = home.openPull({ files: { 'src/header.js': 'export const header = 1;\n' }, body: 'Fixes #1' });
  const blocked = await scene.run(second.event());
  expect([second.status().state, notices(blocked)]).toEqual([
    'failure',
    'Earlier pull requests left this of #1: R3, R5.',
  ]);
  await scene.run(second.comment('/issuegate recheck R3 see src/header.js', 'author'));
  expect(second.status().state).toBe('success');
  expect(second.botComments()[0].body).toMatch(/Merging closes \S+ with R5 not done/);

  await scene.run(second.merge());
  const final = shown(scene).replaceAll(scene.github.url, 'https://github.com');
  await expect(`${final}\n`).toMatchFileSnapshot('../../core/render/samples/issue-after-merges.md');
  expect([issue.state, issue.body]).toEqual(['open', body]);
});

describe('the list', () => {
  it("is posted and refreshed only by a maintainer's act", async () => {
    const scene = openScene({ script: LISTS });
    await scene.run(scene.issue.comment(COMMAND, 'stranger'));
    await scene.run(scene.issue.comment('Thanks for the report'));
    expect(posted(scene)).toEqual([]);
    await scene.run(scene.issue.comment(COMMAND));
    const { body } = posted(scene)[0];
    const result = await scene.run(scene.issue.edit({ body: `${ISSUE.body}\n\nPlease.` }, 'reporter'));
    expect(posted(scene).map((each) => each.body)).toEqual([body]);
    expect(result.asked).not.toContain('doubts');
  });

  it('is not made again by a second command', async () => {
    const scene = await listed();
    expect((await scene.run(scene.issue.comment(COMMAND))).asked).not.toContain('requirements');
    expect(posted(scene)).toHaveLength(1);
  });

  it("is not used once it is older than the issue's text", async () => {
    const scene = await listed(LISTS, { pull: { files: FINISHED } });
    const result = await scene.run(scene.issue.edit({ body: `${ISSUE.body}\n\nPlease.` }, 'reporter'));
    expect([result.asked[0], notices(result)]).toEqual(['requirements', expect.stringContaining('older than')]);
  });

  it('is used by the gate only under its seal, and by others only if nobody else edited it', async () => {
    const scene = await listed(LISTS, { pull: { body: '' } });
    const read = async () => {
      const { issues } = await scene.fake.host().loadIssue(1, resolveSettings({}));
      const agreed = agreedLists(issues, { gateId: 'issuegate', secret: null });
      return [agreed.applyTo(NO_STATE).decisions.specLists.length, agreed.notices.join()];
    };
    expect(await read()).toEqual([1, expect.stringContaining('unverified')]);
    const [comment] = posted(scene);
    comment.edit(comment.body.replace(/\.[\w-]+ -->$/, '.forged -->'), 'author');
    expect(await read()).toEqual([0, expect.stringContaining('cannot be verified')]);
    const result = await scene.run(scene.pull.edit({ body: 'Fixes #1' }));
    expect([result.asked[0], notices(result)]).toEqual(['requirements', expect.stringContaining('cannot be verified')]);
  });

  it('is outranked by the requirements that a failure holds', async () => {
    let requirements = REQUIREMENTS;
    const scene = openScene({ script: { ...LISTS, requirements: () => requirements } });
    await scene.run();
    const [quoting, readme] = REQUIREMENTS.requirements;
    requirements = lists({ ...quoting, core: false }, { ...readme, core: true });
    expect((await scene.run(scene.issue.comment(COMMAND, 'author'))).status).toBe('failure');
  });

  it('names the permission that an older workflow lacks', async () => {
    const scene = await openGitHubScene({ script: LISTS, pull: { body: '' } });
    const token = scene.github.token({ permissions: { ...GATE_PERMISSIONS, issues: 'read' } });
    const { review, exitCode } = await scene.run(scene.issue.comment(COMMAND), { 'github-token': token });
    expect([exitCode, review.suggested_follow_up]).toEqual([2, expect.stringContaining('"issues: write"')]);
  });
});

describe('after a merge', () => {
  async function audited(script, pull) {
    const scene = openScene({ script, pull });
    await scene.run(pull.fork ? scene.pull.workflowRun() : undefined);
    return scene;
  }

  it('nothing is posted if one pull request did it all', async () => {
    const scene = await audited(SCRIPT, { files: FINISHED });
    await scene.run(scene.pull.merge());
    expect(posted(scene)).toEqual([]);
  });

  it('nothing is posted for a pull request that was only closed, or by an event of an older workflow', async () => {
    const closed = await audited(PARTIAL, { files: NO_README });
    await closed.run(closed.pull.close());
    const merged = await audited(PARTIAL, { files: NO_README });
    merged.pull.merge();
    await merged.run(merged.pull.label('released'));
    expect([posted(closed), posted(merged)]).toEqual([[], []]);
  });

  it("a fork's result is recorded by the second workflow, once", async () => {
    const scene = await audited(PARTIAL, { files: NO_README, fork: true, by: 'stranger' });
    await scene.run(scene.pull.merge());
    expect(posted(scene)).toEqual([]);
    await scene.run(scene.pull.workflowRun());
    await scene.run(scene.pull.workflowRun());
    expect([posted(scene).length, shown(scene)]).toEqual([1, expect.stringContaining('1 of 2 requirements remains')]);
  });

  it('a waiver is recorded, and a commit that was never audited is not called met', async () => {
    const scene = await audited({ ...SCRIPT, judge: answers(R1_UNMET, R2_MET) }, { files: UNFINISHED });
    await scene.run(scene.pull.comment('/issuegate waive R1 Not needed'));
    scene.pull.push({ 'README.md': '' });
    await scene.run(scene.pull.merge());
    expect(shown(scene)).toMatch(/R1.*Waived in.*\n.*R2.*Not examined in/);
  });
});
