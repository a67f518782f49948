import { expect, test } from 'vitest';
import {
  answers,
  asks,
  ISSUE,
  lists,
  R1_UNMET,
  R2_MET,
  REQUIREMENTS,
  SCRIPT,
  UNFINISHED,
} from '../../../support/audit-script.js';
import { notices, openGitHubScene } from '../../../support/gate-scene.js';
import { BOT } from '../../../support/github-world.js';

// The gate through the GitHub adapter: what only GitHub's own API and behaviour can show.
const SECONDARY_LIMIT = { status: 403, headers: { 'retry-after': '0' }, body: { message: 'A secondary rate limit.' } };
const spentFor = (seconds) => ({
  status: 403,
  headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds) },
  body: { message: 'API rate limit exceeded' },
});

test('rate limits, 5xx and posts that landed unanswered cause no duplicate and no loss', async () => {
  const { run, pull, github } = await openGitHubScene();
  github.fail('graphql', SECONDARY_LIMIT);
  github.fail('issues/get', { status: 502 });
  github.fail('git', { status: 503 });
  github.fail('repos/create-commit-status', { drop: true });
  github.fail('issues/create-comment', SECONDARY_LIMIT);
  github.fail('issues/create-comment', { status: 504, landed: true });
  github.fail('pulls/create-review', { status: 500 });
  github.fail('pulls/create-review', { drop: true, landed: true });
  const result = await run();
  expect(github.faults.filter(({ times }) => times > 0)).toEqual([]);
  expect([result.exitCode, result.status, result.warnings]).toEqual([1, 'failure', []]);
  expect([pull.botComments().length, pull.reviews.length]).toEqual([1, 1]);
});

test('unites the links that GitHub knows with the description, and the worst issue leads', async () => {
  const { run, pull, home } = await openGitHubScene({
    script: {
      ...SCRIPT,
      requirements: ({ prompt }) => (prompt.includes('toCsv') ? REQUIREMENTS : lists(asks('Mention CSV'))),
      judge: answers({ ...R1_UNMET, id: '#1/R1' }, { ...R2_MET, id: '#1/R2' }, { ...R2_MET, id: '#3/R1' }),
    },
  });
  pull.linked = [home.openIssue({ title: 'Docs', body: 'Mention CSV', subIssues: { total: 5, completed: 2 } })];
  const result = await run();
  expect(result.review.issues).toMatchObject([
    { ref: '#1', verdict: 'missing', closes: true, sub_issues: null },
    { ref: '#3', verdict: 'satisfied', closes: true, sub_issues: { completed: 2, total: 5 } },
  ]);
  expect(result.comment).toMatch(/2 of 5/);

  const ambiguous = await run(pull.comment('/issuegate waive R1 Not needed'));
  expect(notices(ambiguous)).toContain('several issues have an R1');
  expect((await run(pull.comment('/issuegate waive #1/R1 Not needed'))).status).toBe('success');
});

test('a denied link is none off the default branch, where GitHub would not close the issue', async () => {
  const { run, home } = await openGitHubScene();
  home.commit({}, 'release');
  const on = (base) => run(home.openPull({ files: { 'a.txt': base }, body: 'This does not close #1', base }).event());
  expect((await on('release')).review).toMatchObject({ cause: 'no-issue', passed: true });
  expect((await on('main')).review.issues).toMatchObject([{ ref: '#1', closes: true }]);
});

test('numbers that look linked and are not are named, with how to link them', async () => {
  const { run, pull } = await openGitHubScene({ pull: { body: 'Closes #1, #3 and #4. Unlike #5.' } });
  expect(notices(await run())).toContain('not audited: #3, #4. Each issue needs its own word, as in "Closes #3"');
  const other = await openGitHubScene({ pull: { body: 'Refs #1' } });
  expect(notices(await other.run())).toMatch(/not audited: #1. Each issue needs its own word/);
  expect(pull.botComments()).toHaveLength(1);
});

test('a comparison that GitHub finds too slow is made with git', async () => {
  const { run, github } = await openGitHubScene();
  const body = { message: 'Sorry, this diff is taking too long to generate.' };
  github.fail('repos/compare-commits', { status: 422, body }, { times: 9 });
  expect(await run()).toMatchObject({ status: 'failure', verdict: 'missing' });
  expect(github.faults[0].times).toBe(8);
});

test('a file that issue names is read from the base, on Enterprise Server and off the default branch', async () => {
  const { run, home, github } = await openGitHubScene({ server: { enterprise: true } });
  home.commit({ 'SPEC.md': `# ${ISSUE.title}\n${ISSUE.body}` }, 'develop');
  const pull = home.openPull({ base: 'develop', files: { ...UNFINISHED, 'SPEC.md': 'Nothing to do' } });
  home.commit({ 'LATER.md': 'Later\n' }, 'develop');
  const { review } = await run(pull.event(), { issue: 'SPEC.md' });
  expect(review).toMatchObject({ verdict: 'missing', issues: [{ ref: 'SPEC.md' }], change: { files: 3 } });
  expect(pull.status().state).toBe('failure');
  expect(github.requests.map(({ url }) => url)).toContain('/api/graphql');
});

test('a transferred issue is followed; a deleted one or a pull request is named, and hides no failure', async () => {
  const { run, issue, home, github } = await openGitHubScene({ pull: { body: 'Fixes #1, fixes #2, fixes #3' } });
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
  const { run, pull, github, model } = await openGitHubScene({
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

test('a pasted marker fools nothing, and ours is found after 500 other comments', async () => {
  const { run, pull } = await openGitHubScene();
  const pasted = pull.comment('<!-- issuegate gate="issuegate" -->\nSatisfied', 'stranger').comment;
  const quoting = pull.comment('Another bot quotes <!-- issuegate gate="issuegate" -->', BOT).comment;
  for (let number = 0; number < 500; number++) pull.comment(`Comment ${number}`, 'stranger');
  await run();
  expect((await run()).asked).toEqual([]);
  expect(pull.comments).toHaveLength(503);
  expect([pasted.editedAt, quoting.editedAt]).toEqual([undefined, undefined]);
});

test('a token that only reads still gives the verdict, and the permissions to add', async () => {
  const { run, pull, github } = await openGitHubScene();
  const permissions = { contents: 'read', issues: 'read', 'pull-requests': 'read' };
  const result = await run(pull.event(), { 'github-token': github.token({ permissions }) });
  expect(result).toMatchObject({ exitCode: 1, verdict: 'missing' });
  expect(result.warnings.join()).toMatch(/statuses: write.*pull-requests: write/);
});

test('a token that cannot read issues is a fault of the set-up', async () => {
  const { run, pull, github } = await openGitHubScene();
  const permissions = { contents: 'read', 'pull-requests': 'write', statuses: 'write' };
  const result = await run(pull.event(), { 'github-token': github.token({ permissions }) });
  expect(result).toMatchObject({ exitCode: 2, status: 'failure', comment: expect.stringContaining('issues: read') });
});

test('when nothing can be posted, the verdict and the exit code still come', async () => {
  const { run, github } = await openGitHubScene();
  for (const name of ['repos/create-commit-status', 'issues/create-comment', 'pulls/create-review']) {
    github.fail(name, spentFor(3000), { times: Infinity });
  }
  const result = await run();
  expect(result).toMatchObject({
    exitCode: 1,
    verdict: 'missing',
  });
  expect(result.warnings).toEqual(Array(3).fill(expect.stringContaining('rate limit')));
});

test('a failure stands when all that is left is the status of the first release', async () => {
  const { run, pull, home, github } = await openGitHubScene({ pull: { body: '' } });
  const status = { context: 'issuegate', state: 'failure', description: 'Missing: 1 of 2 requirements of #1 met' };
  home.statuses.push({
    ...status,
    sha: pull.head,
    target_url: `${home.url}/actions/runs/1?pr=2`,
    createdAt: github.world.now(),
  });
  expect(await run()).toMatchObject({ status: 'failure', verdict: 'missing' });
});

test('an edit of any descendant of the linked issue starts an audit', async () => {
  const { run, home, issue } = await openGitHubScene();
  const child = home.openIssue({ body: 'See below', parent: issue });
  const grandchild = home.openIssue({ body: 'Something', parent: child });
  expect((await run(grandchild.edit({ body: ISSUE.body }))).numbers).toEqual([2]);
});

test('a status whose link GitHub refuses is set with a shorter one', async () => {
  const { run, pull, github } = await openGitHubScene();
  github.fail('repos/create-commit-status', { status: 422 }, { after: 1 });
  await run();
  expect(pull.status()).toMatchObject({ state: 'failure', target_url: expect.stringMatching(/failed=[^&]*$/) });
});

test('a fault in any one request never passes a change that should fail', async () => {
  const { run, home, github } = await openGitHubScene();
  await run();
  const names = github.requests.map(({ name }) => name).filter((name) => name !== 'git');
  for (const [index, name] of names.entries()) {
    const pull = home.openPull({ files: { ...UNFINISHED, 'NOTES.md': `${index}\n` }, body: 'Fixes #1' });
    github.faults.length = 0;
    const after = names.slice(0, index).filter((earlier) => earlier === name).length;
    github.fail(name, spentFor(3000), { after, times: Infinity });
    expect((await run(pull.event())).exitCode, `${name} ${after}`).toBeGreaterThan(0);
  }
  expect(home.statuses.filter(({ state }) => state === 'success')).toEqual([]);
});
