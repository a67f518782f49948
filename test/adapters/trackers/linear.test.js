import { expect, test } from 'vitest';
import { LINEAR_KEY, linearError, startLinear } from '../../support/linear-server.js';
import { faultOf, linksOf, load } from './reading.js';

const [MERGE, AFTER] = ['2026-06-01T00:00:00.000Z', '2026-09-01T00:00:00.000Z'];

test("reads every page of the team's comments, oldest first, and the open sub-issues", async () => {
  const linear = await startLinear();
  const notes = Array.from({ length: 230 }, (_, index) => ({
    body: `Note ${index}`,
    createdAt: new Date(index * 1000).toISOString(),
  }));
  const foreign = [
    { body: 'Synced', user: null },
    { body: 'Automatic', user: { name: 'Agent', app: true } },
  ];
  linear.add('ENG-1', { title: 'Secret plan', comments: [...notes, ...foreign] });
  for (let number = 2; number <= 110; number++)
    linear.add(`ENG-${number}`, { parent: 'ENG-1', completedAt: number < 110 ? MERGE : null });
  const linked = await load(linear, 'Fixes ENG-1');
  expect(linksOf(linked)).toEqual(['closes ENG-1', 'named ENG-110']);
  expect(linked.issues[0]).toMatchObject({
    url: 'https://linear.app/acme/issue/ENG-1',
    subIssues: { completed: 108, total: 109 },
  });
  expect(linked.issues[0].amendments.map(({ text }) => text)).toEqual(notes.map(({ body }) => body));
  expect(linked.issues[1].background).toBe('Secret plan');
});

const limited = (reset) => ({
  ...linearError(400, 'Rate limit exceeded', { code: 'RATELIMITED' }),
  headers: { 'x-ratelimit-requests-reset': Date.now() + reset },
});

test.each([
  ['a missing issue', 'ENG-2', {}, null, 'issue-unreadable'],
  ['a wrong key', 'ENG-1', { 'linear-key': 'wrong' }, null, 'setup'],
  ['a key sent as Bearer', 'ENG-1', { 'linear-key': `Bearer ${LINEAR_KEY}` }, null, 'setup'],
  ['no key', 'ENG-1', { 'linear-key': '' }, null, 'setup'],
  ['an OAuth token', 'ENG-1', { 'linear-key': 'lin_oauth_dummy' }, null, undefined],
  ['a rate limit that has reset', 'ENG-1', {}, limited(-1), undefined],
  ['a long rate limit', 'ENG-1', {}, limited(3_600_000), 'tracker'],
  ['status 429', 'ENG-1', {}, { status: 429, body: '' }, undefined],
  [
    'an internal error with status 200',
    'ENG-1',
    {},
    linearError(200, 'Oops', { code: 'INTERNAL_SERVER_ERROR' }),
    'tracker',
  ],
  ['a refused key with status 200', 'ENG-1', {}, linearError(200, 'No', { code: 'AUTHENTICATION_ERROR' }), 'setup'],
  ['a private team', 'ENG-1', {}, linearError(200, 'No', { code: 'FORBIDDEN' }), 'issue-unreadable'],
])('meets %s', async (_, key, given, reply, cause) => {
  const linear = await startLinear();
  linear.add('ENG-1', {});
  if (reply) linear.fail(reply);
  expect((await faultOf(load(linear, `Fixes ${key}`, given)))?.cause).toBe(cause);
});

test('never lets later text stand in for the text at a merge', async () => {
  const linear = await startLinear();
  linear.add('ENG-1', { title: 'Now', history: [{ createdAt: AFTER, fromTitle: 'Then' }] });
  linear.add('ENG-2', { history: [{ createdAt: AFTER, updatedDescription: true }] });
  expect(await load(linear, 'Fixes ENG-1, ENG-2', { moment: MERGE })).toMatchObject({
    issues: [{ title: 'Then' }],
    unread: [{ ref: 'ENG-2' }],
  });
});

test('fetches a picture by a signed address, without the key', async () => {
  const linear = await startLinear();
  const address = `${linear.url}/uploads/a.png`;
  linear.add('ENG-1', { description: `![](${address})` });
  const [issue] = (await load(linear, 'Fixes ENG-1')).issues;
  expect(await issue.picture(address)).toMatchObject({ mediaType: 'image/png' });
  expect(linear.requests.at(-1).headers.authorization).toBeUndefined();
});
