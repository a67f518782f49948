import { expect, test } from 'vitest';
import { answers, ISSUE, R1_UNMET, R2_MET, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { CONFIG, notices, openScene } from './scene.js';

test('merge_group passes under the configured name with no model call', async () => {
  const { run, pull, home } = await openScene({ base: { [CONFIG]: 'gate-id: audit\nfail-on: unknown\n' } });
  const event = home.event('merge_group', 'maintainer', { merge_group: { head_sha: pull.head } });
  expect(await run(event)).toMatchObject({ exitCode: 0, asked: [], comment: undefined });
  expect(pull.status('audit').state).toBe('success');
});

test('a skip is visible in the status and the summary, and replaces an earlier verdict', async () => {
  const { run, pull } = await openScene({ pull: { draft: true }, inputs: { skip: 'drafts, bots, label:No audit' } });
  const draft = await run();
  expect(draft).toMatchObject({ status: 'success', comment: undefined, summary: expect.stringContaining('draft') });
  pull.draft = false;
  expect((await run(pull.event('ready_for_review'))).status).toBe('failure');
  const labelled = await run(pull.label('no audit'));
  expect(labelled).toMatchObject({ status: 'success', comment: expect.stringContaining('Skipped') });
});

test('no-issue decides when nothing is linked', async () => {
  const { run, pull, github } = await openScene({ pull: { title: ISSUE.title, body: `See #1.\n\n${ISSUE.body}` } });
  expect(await run()).toMatchObject({ exitCode: 0, status: 'success', comment: undefined, asked: [] });
  expect(github.requests.map(({ name }) => name)).not.toContain('git');
  expect(await run(pull.event(), { 'no-issue': 'fail' })).toMatchObject({ exitCode: 1, status: 'failure' });
  expect((await run(pull.event(), { 'no-issue': 'use-description' })).outputs.verdict).toBe('missing');
});

test('a file that issue names is read from the base, on Enterprise Server and off the default branch', async () => {
  const { run, home, github } = await openScene({ server: { enterprise: true } });
  home.commit({ 'SPEC.md': `# ${ISSUE.title}\n${ISSUE.body}` }, 'develop');
  const pull = home.openPull({ base: 'develop', files: { ...UNFINISHED, 'SPEC.md': 'Nothing to do' } });
  home.commit({ 'LATER.md': 'Later\n' }, 'develop');
  const { review } = await run(pull.event(), { issue: 'SPEC.md' });
  expect(review).toMatchObject({ verdict: 'missing', issues: [{ ref: 'SPEC.md' }], change: { files: 3 } });
  expect(pull.status().state).toBe('failure');
  expect(github.requests.map(({ url }) => url)).toContain('/api/graphql');
});

test('a transferred issue is followed; a deleted one or a pull request is named, and hides no failure', async () => {
  const { run, issue, home, github } = await openScene({ pull: { body: 'Fixes #1, fixes #2, fixes #3' } });
  issue.transfer(github.world.addRepository('acme/plans', { isPrivate: false }));
  home.openIssue().delete();
  const result = await run();
  expect(result.review.issues).toMatchObject([
    { ref: 'acme/plans#1', verdict: 'missing' },
    { ref: '#3', verdict: 'unknown', reason: '#3 was deleted.' },
  ]);
  expect([result.status, notices(result)]).toEqual(['failure', expect.stringContaining('#2 is a pull request')]);
});

test("another repository's private issue is read only if listed, and is not quoted in public", async () => {
  const telling = { ...R1_UNMET, explanation: 'Project Falcon needs this.' };
  const { run, pull, github, model } = await openScene({
    server: { isPrivate: false },
    pull: { body: 'Fixes acme/plans#1' },
    script: { ...SCRIPT, judge: answers(telling, R2_MET) },
  });
  github.world.addRepository('acme/plans').openIssue({ ...ISSUE, title: 'Project Falcon' });
  const wide = { 'github-token': github.token({ reaches: ['acme/report', 'acme/plans'] }) };
  const refused = await run(pull.event(), wide);
  expect([refused.review.cause, refused.comment]).toEqual(['issue-unreadable', expect.stringContaining('allow-repos')]);
  expect([model.requests, github.requests.filter(({ name }) => name === 'issues/get')]).toEqual([[], []]);

  const listed = await run(pull.event(), { ...wide, 'allow-repos': 'ACME/*' });
  expect(listed.status).toBe('failure');
  expect(JSON.stringify([listed, pull.reviewComments, pull.status()])).not.toMatch(/Falcon|contains a comma/);
  const quoted = await run(pull.event(), { ...wide, 'allow-repos': 'acme/plans', 'quote-private-issues': true });
  expect(quoted.comment).toContain('contains a comma');
});

test('a changed config is validated and not applied', async () => {
  const { run, pull, home } = await openScene({ pull: { files: { ...UNFINISHED, [CONFIG]: 'fail-on: never\n' } } });
  const loosened = await run();
  expect([loosened.status, notices(loosened)]).toEqual(['failure', expect.stringContaining('is valid')]);
  expect(loosened.review.findings.map(({ kind }) => kind)).toContain('gate-edited');

  const typo = home.openPull({ files: { [CONFIG]: 'fail-onn: never\n' } });
  const refused = await run(typo.event());
  expect([refused.exitCode, typo.status().state]).toEqual([2, 'failure']);
  expect(refused.review.reason).toContain('Did you mean "fail-on"?');
  expect(pull.botComments()).toHaveLength(1);
});

test('an event that names no pull request says which ones do', async () => {
  const { run, home } = await openScene();
  const result = await run(home.event('push', 'author', {}));
  expect([result.exitCode, result.summary]).toEqual([2, expect.stringContaining('"push" names no pull request')]);
});

test('3,000 files of every kind get a verdict, a list of what was not read, and a comment that fits', async () => {
  const lines = (number) => Array.from({ length: 7 }, (_, line) => `export const v${line} = ${number};\n`).join('');
  const bulk = Array.from({ length: 3000 }, (_, number) => [`lib/part${number % 50}/f${number}.js`, lines(number)]);
  const files = {
    ...Object.fromEntries(bulk),
    ...UNFINISHED,
    'package-lock.json': '"a": 1,\n'.repeat(5000),
    'dist/app.min.js': 'x'.repeat(5000),
    'logo.png': Buffer.from([0, 1, 2, 0]),
    'vendor/tool': { mode: '160000', content: 'a'.repeat(40) },
    'old.txt': null,
    'new.txt': lines(-1),
  };
  const { run, github } = await openScene({ base: { 'old.txt': lines(-1) }, pull: { files } });
  const result = await run();
  expect(result.review.change.files).toBe(3007);
  expect([...new Set(result.review.change.not_read.map(({ why }) => why))]).toEqual(
    expect.arrayContaining(['binary', 'generated', 'lock file', 'submodule']),
  );
  expect(result.asked.filter((purpose) => purpose === 'judge').length).toBeGreaterThan(1);
  expect(result).toMatchObject({ status: 'failure', comment: expect.stringContaining('Missing: 1 of 2') });
  expect(Buffer.byteLength(result.comment)).toBeLessThanOrEqual(60_000);
  expect(github.requests.length).toBeLessThanOrEqual(17);
  expect((await run()).asked).toEqual([]);
});
