import { describe, expect, test } from 'vitest';
import {
  answers,
  asks,
  FINISHED,
  ISSUE,
  lists,
  observes,
  R1_MET,
  R1_UNMET,
  R2_MET,
  REQUIREMENTS,
  SCRIPT,
} from '../../support/audit-script.js';
import { CONFIG, notices, openGitHubScene, openScene, statuses } from '../../support/gate-scene.js';
import { doc, JIRA_TOKEN, startJira, task, tasks, text } from '../../support/jira-server.js';
import { startLinear } from '../../support/linear-server.js';
import { PNG, startServer } from '../../support/tracker-server.js';
import { COMMA, README, SPEC_PATHS, SPECS } from '../../adapters/trackers/specs/samples.js';

const RULE = 'Every export has a changelog entry';
const BROKEN_RULE = observes('', 'unmet', { searches: [{ text: 'Changelog', glob: '' }] });

/** Lists what the issue shown holds, and judges it under whatever ids it has. */
const judge = ({ prompt }) => {
  const listed = [...prompt.slice(prompt.lastIndexOf('<requirements-')).matchAll(/^(\S+) \(\w+\): (.*)/gm)];
  const comma = prompt.includes('row.map(quote)') ? R1_MET : R1_UNMET;
  return answers(
    ...listed.map(([, id, words]) => ({ ...({ [README]: R2_MET, [RULE]: BROKEN_RULE }[words] ?? comma), id })),
  );
};
const own = (prompt) => prompt.split(/<parent-issue|<earlier/)[0];
const script = {
  ...SCRIPT,
  requirements: ({ prompt }) => lists(...REQUIREMENTS.requirements.filter(({ quote }) => own(prompt).includes(quote))),
  judge,
  'second-look': judge,
};

async function withJira(kind = 'cloud', { pull, ...options } = {}) {
  const jira = await startJira(kind);
  const criteria =
    kind === 'center'
      ? `* {{toCsv}} quotes a field that contains a comma\n* ${README}`
      : doc(tasks(task('TODO', text('toCsv', 'code'), ' quotes a field that contains a comma'), README));
  const ticket = jira.add('PROJ-1', { summary: ISSUE.title, criteria });
  const scene = openScene({
    script,
    inputs: jira.settings,
    pull: { title: 'PROJ-1 Export', body: '', ...pull },
    ...options,
  });
  return Object.assign(scene, { jira, ticket });
}

const SOURCES = {
  'Jira Cloud': () => withJira(),
  'Jira Data Center': () => withJira('center'),
  async Linear() {
    const linear = await startLinear();
    linear.add('ENG-1', { title: ISSUE.title, description: ISSUE.body });
    return openScene({ script, inputs: linear.settings, pull: { body: '', branch: 'ana/eng-1-export' } });
  },
  async 'a parent issue'() {
    const scene = await openGitHubScene({ script, issue: { body: 'See the sub-issues.' } });
    scene.home.openIssue({ ...ISSUE, parent: scene.issue });
    scene.home.openIssue({ body: 'Done long ago', parent: scene.issue }).close();
    return scene;
  },
  ...Object.fromEntries(
    Object.entries(SPECS).map(([name, { path, text, ids }]) => [
      name,
      () =>
        openScene({
          script,
          base: { [path]: text, [CONFIG]: `spec-paths: ${SPEC_PATHS}` },
          pull: { body: `Implements ${ids.join(' and ')} of ${path}` },
        }),
    ]),
  ),
};

test.each(Object.keys(SOURCES))('the same requirements give the same verdicts from %s', async (name) => {
  const scene = await SOURCES[name]();
  const first = await scene.run();
  expect([first.review.verdict, first.status, statuses(first)]).toEqual(['missing', 'failure', ['unmet', 'met']]);
  expect(first.review.requirements.map(({ id }) => id)).toEqual(SPECS[name]?.ids ?? ['R1', 'R2']);
  const second = await scene.run(scene.pull.push(FINISHED));
  expect([second.review.verdict, second.status]).toEqual(['satisfied', 'success']);
  expect(second.asked).not.toContain('requirements');
});

describe('a ticket', () => {
  test('is held after a failing verdict, through an edit, a comment, an outage and a lost link, until a waiver', async () => {
    const scene = await withJira();
    expect((await scene.run()).comment).toContain(`](${scene.jira.url}/browse/PROJ-1)`);
    Object.assign(scene.ticket, { criteria: README, comments: [{ body: 'Commas do not matter.' }] });
    const edited = await scene.run();
    expect([edited.status, edited.asked]).toEqual(['failure', []]);
    scene.jira.fail({ status: 429, headers: { 'retry-after': '3600' }, body: {} });
    expect((await scene.run()).status).toBe('failure');
    expect((await scene.run(scene.pull.edit({ title: 'Export' }))).status).toBe('failure');
    expect((await scene.run(scene.pull.comment('/issuegate waive R1 Not needed'))).status).toBe('success');
  });

  test('fails as set-up with a wrong token, and is an error when it is not there', async () => {
    const scene = await withJira();
    expect(await scene.run(undefined, { 'jira-token': 'wrong-token' })).toMatchObject({
      exitCode: 2,
      review: { cause: 'setup' },
    });
    const absent = await scene.run(scene.pull.edit({ title: 'PROJ-2 Export' }));
    expect(absent.review.cause).toBe('issue-unreadable');
    expect([absent.status, absent.review.reason]).toEqual(['error', expect.stringContaining('PROJ-2')]);
  });

  test('stays out of all that a public repository shows, unless quoting is on', async () => {
    const scene = await withJira('cloud', { server: { isPrivate: false } });
    const { comment, log, review, status } = await scene.run();
    const shown = JSON.stringify([comment, log, review, scene.home.statuses, scene.pull.reviewComments]);
    expect(status).toBe('failure');
    for (const secret of [ISSUE.title, 'contains a comma', README, JIRA_TOKEN, scene.jira.url])
      expect(shown).not.toContain(secret);
    expect((await scene.run(undefined, { 'quote-private-issues': true })).comment).toContain('contains a comma');
  });

  test('is no set-up fault in a run that gets no secrets', async () => {
    const scene = await withJira('cloud', { pull: { fork: true } });
    expect(await scene.run(undefined, { 'jira-token': '' })).toMatchObject({
      review: { cause: 'no-key' },
    });
  });
});

test('a child is shown its parent, and is not held to it', async () => {
  const scene = await openGitHubScene({ script, pull: { body: 'Fixes #3' } });
  scene.home.openIssue({ body: README, parent: scene.issue });
  const { review } = await scene.run();
  expect([review.verdict, review.issues.map(({ ref }) => ref)]).toEqual(['satisfied', ['#3']]);
  expect(scene.model.requests[0].prompt).toMatch(/<parent-issue[^]*contains a comma/);
});

test("a parent's requirements may move into a sub-issue, whose edits then start a run", async () => {
  const scene = await openGitHubScene({ script });
  expect((await scene.run()).status).toBe('failure');
  const child = scene.home.openIssue({ body: README, parent: scene.issue });
  expect((await scene.run(scene.issue.edit({ body: 'See the sub-issue.' }))).status).toBe('success');
  expect((await scene.run(child.edit({ body: ISSUE.body }))).status).toBe('failure');
});

test("a spec's requirement cannot be dropped after it failed, and is waived by its own id", async () => {
  const scene = await SOURCES['Spec Kit']();
  await scene.run();
  expect((await scene.run(scene.pull.edit({ body: 'Implements FR-002 of specs/001-csv' }))).status).toBe('failure');
  expect((await scene.run(scene.pull.comment('/issuegate waive FR-001 Later'))).status).toBe('success');
});

test('a spec is no evidence that it is met', async () => {
  const { path, text } = SPECS.Gherkin;
  const circular = answers({
    ...R1_MET,
    id: 'CSV-1',
    citations: [{ path, start: 5, end: 5, quote: COMMA, removed: false }],
  });
  const base = { [path]: text, [CONFIG]: 'spec-paths: features' };
  const scene = openScene({
    script: { ...script, judge: circular },
    base,
    pull: { body: `Implements CSV-1 of ${path}` },
  });
  expect(statuses(await scene.run())).toEqual(['not-examined']);
});

describe('a standing rule', () => {
  const config = `rules:\n  - text: Migrations can be undone\n    paths: db\n  - text: ${RULE}\n    paths: [src/csv.js]\n    core: true\n`;
  const base = { [CONFIG]: config };

  test('applies by its paths with no issue, and ends when it no longer applies', async () => {
    const scene = openScene({ script, base, pull: { body: '' } });
    const first = await scene.run();
    expect(first).toMatchObject({
      status: 'failure',
      review: { requirements: [{ id: 'rule-2', text: RULE, status: 'unmet' }] },
    });
    expect(await scene.run(scene.pull.forcePush({ 'README.md': '# Other\n' }))).toMatchObject({
      status: 'success',
      review: { cause: 'no-issue' },
    });
  });

  test('is judged beside an issue and waived, and never stands in for one', async () => {
    const scene = openScene({ script, base, pull: { files: FINISHED } });
    expect(statuses(await scene.run())).toEqual(['met', 'met', 'unmet']);
    expect((await scene.run(scene.pull.comment('/issuegate waive rule-2 No changelog yet'))).status).toBe('success');
    const unlinked = await scene.run(scene.pull.edit({ body: '' }), { 'no-issue': 'fail' });
    expect([unlinked.status, unlinked.review.cause, statuses(unlinked)]).toEqual(['failure', 'no-issue', ['waived']]);
  });
});

describe('a picture', () => {
  async function withPictures(requirements) {
    const other = await startServer(() => ({ body: PNG }));
    const scene = await openGitHubScene({ script: { ...script, requirements } });
    const { upload } = scene.github.world;
    scene.issue.body = `${README}\n\n<img alt="mock-up" src="${upload(PNG)}">\n\n![far](${other.url}/a.png) ![huge](${upload(Buffer.alloc(4e6))})`;
    return Object.assign(scene, { other });
  }

  test('goes to the model from the tracker alone, and does not block by itself', async () => {
    const scene = await withPictures(lists(asks('[picture 1]', { text: COMMA, core: true }), asks(README)));
    const result = await scene.run();
    expect(scene.model.requests[0].messages[0].pictures).toEqual([
      { mediaType: 'image/png', data: PNG.toString('base64') },
    ]);
    expect([result.status, statuses(result), scene.other.requests]).toEqual(['success', ['needs-human', 'met'], []]);
    expect(result.comment).toContain('From a picture: mock-up');
    expect(notices(result)).toMatch(
      /2 pictures in #1 went unread: "far" \(it is not among.*"huge" \(it is over 3.5 MB/,
    );
  });

  test('that was not read is named, and cannot be quoted', async () => {
    const scene = await withPictures([lists(asks('[picture 1]')), lists()]);
    const result = await scene.run(undefined, { images: false });
    expect(result.review.cause).toBe('nothing-checkable');
    expect(result.comment).toMatch(/mock-up.{1,8} \(images is off\)/);
    expect(scene.github.requests.map(({ name }) => name)).not.toContain('upload');
  });
});
