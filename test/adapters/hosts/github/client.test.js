import { expect, test } from 'vitest';
import { connect } from '../../../../src/adapters/hosts/github/client.js';
import { githubHost } from '../../../../src/adapters/hosts/github/host.js';
import { putComment } from '../../../../src/jobs/gate/comment.js';
import { BASE, UNFINISHED } from '../../../support/audit-script.js';
import { startGitHub } from '../../../support/github-server.js';

async function connected(tokenOptions) {
  const server = await startGitHub({ files: BASE });
  const pull = server.home.openPull({ files: UNFINISHED });
  const address = { serverUrl: server.url, apiUrl: server.apiUrl, token: server.token(tokenOptions) };
  const host = githubHost(connect(address, { owner: 'acme', repo: 'report' }), {});
  return { server, pull, host, load: () => host.loadPull(pull.number, 'config.yml') };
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
  const { server, pull, host } = await connected();
  server.fail('issues/create-comment', { drop: true, landed: true });
  const id = await host.createComment(pull.number, 'Result');
  expect(pull.comments).toMatchObject([{ id }]);
});

test('a comment that was deleted meanwhile is posted again', async () => {
  const { pull, host } = await connected();
  await putComment(host, { number: pull.number, gateId: 'gate', existing: { id: 1 } }, 'Result');
  expect(pull.comments.map(({ body }) => body)).toEqual(['Result']);
});

test("a stranger's copy of a line comment is not ours", async () => {
  const { pull, host, load } = await connected();
  const comments = [{ path: 'src/csv.js', side: 'base', start: 1, end: 2, body: 'Unmet' }];
  await host.postLineComments(await load(), 'Intro', comments);
  expect(pull.reviewComments).toMatchObject([{ start_line: 1, line: 2, side: 'LEFT' }]);
  pull.reviewComments[0].author = 'stranger';
  expect(await host.ownLineComments(await load())).toEqual([]);
});

test('linked pull requests are found on every page', async () => {
  const { server, pull, host } = await connected();
  const issue = server.home.openIssue();
  pull.linked = [issue];
  for (let number = 3; number < 150; number++) {
    server.home.items.set(number, { ...pull, number, linked: [], body: number === 9 ? 'Part of #2' : 'Fixes #22' });
  }
  expect(await host.pullsLinkedTo(issue.number, {})).toEqual([9, 1]);
});
