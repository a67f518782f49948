import { expect, test } from 'vitest';
import { connect } from '../../../../src/adapters/hosts/github/client.js';
import { putComment } from '../../../../src/adapters/hosts/github/comment.js';
import { pullsLinkedTo } from '../../../../src/adapters/hosts/github/open-pulls.js';
import { loadPullRequest } from '../../../../src/adapters/hosts/github/pull-request.js';
import { openReviewComments } from '../../../../src/adapters/hosts/github/review-comments.js';
import { BASE, UNFINISHED } from '../../../support/audit-script.js';
import { startGitHub } from '../../../support/github-server.js';

async function connected(tokenOptions) {
  const server = await startGitHub({ files: BASE });
  const pull = server.home.openPull({ files: UNFINISHED });
  const host = { serverUrl: server.url, apiUrl: server.apiUrl, token: server.token(tokenOptions) };
  const github = connect(host, { owner: 'acme', repo: 'report' });
  return { server, pull, github, load: () => loadPullRequest(github, pull.number, 'config.yml') };
}

test('a config that may not be read is a refusal, not an absent file', async () => {
  const { load } = await connected({ permissions: { 'pull-requests': 'read' } });
  await expect(load()).rejects.toMatchObject({
    status: 403,
    fault: { remedy: expect.stringContaining('contents: read') },
  });
});

test("GraphQL's rate limit, which comes with status 200, is waited out", async () => {
  const { server, pull, load } = await connected();
  const headers = { 'x-ratelimit-remaining': '0', 'retry-after': '0' };
  server.fail('graphql', { status: 200, headers, body: { errors: [{ type: 'RATE_LIMITED', message: 'Spent' }] } });
  expect((await load()).head).toBe(pull.head);
});

test('an answer of the wrong shape is named', async () => {
  const { server, load } = await connected();
  server.fail('graphql', { status: 200, body: { data: { viewer: {} } } });
  await expect(load()).rejects.toThrow('an unexpected answer at "viewer.login"');
});

test('a post that lands and is never answered is not repeated', async () => {
  const { server, pull, github, load } = await connected();
  server.fail('issues/create-comment', { hang: true, landed: true });
  const reload = async () => (await load()).comments[0] ?? null;
  await putComment(github, { number: pull.number, existing: null, reload }, 'Result');
  expect(pull.comments).toHaveLength(1);
});

test('two runs that post their first comment at once leave one', async () => {
  const { pull, github, load } = await connected();
  const target = { number: pull.number, existing: null, reload: async () => (await load()).comments[0] };
  const endings = await Promise.all(['One', 'Other'].map((body) => putComment(github, target, body)));
  expect([endings.toSorted(), pull.comments.length]).toEqual([['beaten', 'put'], 1]);
});

test('a comment that was deleted meanwhile is posted again', async () => {
  const { pull, github } = await connected();
  await putComment(github, { number: pull.number, existing: { id: 1 }, reload: async () => null }, 'Result');
  expect(pull.comments.map(({ body }) => body)).toEqual(['Result']);
});

test("a stranger's copy of a review comment neither stands in for ours nor gets edited", async () => {
  const { pull, github, load } = await connected();
  const comments = [{ key: 'key', path: 'src/csv.js', side: 'base', start: 1, end: 2, body: 'Unmet' }];
  const post = async () => (await openReviewComments(github, await load(), 'gate')).post({ intro: 'Intro', comments });
  await post();
  pull.reviewComments[0].author = 'stranger';
  await post();
  await (await openReviewComments(github, await load(), 'gate')).supersedeUnless(() => false);
  expect(pull.reviewComments.map(({ body }) => body.includes('Superseded'))).toEqual([false, true]);
});

test('linked pull requests are found on every page', async () => {
  const { server, pull, github } = await connected();
  const issue = server.home.openIssue();
  pull.linked = [issue];
  for (let number = 3; number < 150; number++) {
    server.home.items.set(number, { ...pull, number, linked: [], body: number === 9 ? 'Part of #2' : 'Fixes #22' });
  }
  expect(await pullsLinkedTo(github, [issue.number], undefined)).toEqual([9, 1]);
});
