import { describe, expect, test } from 'vitest';
import { picturesIn } from '../../../../src/core/text/markdown.js';
import { doc, JIRA_TOKEN, media, startJira } from '../../../support/jira-server.js';
import { PNG, startServer } from '../../../support/tracker-server.js';
import { faultOf, linksOf, load } from '../reading.js';

const [BEFORE, MERGE, AFTER] = ['03', '06', '09'].map((month) => `2026-${month}-01T00:00:00.000Z`);

describe.each(['cloud', 'scoped', 'center'])('%s', (kind) => {
  test("reads a ticket with its criteria and every page of the team's comments", async () => {
    const jira = await startJira(kind);
    const comments = [
      ...Array.from({ length: 120 }, (_, index) => ({ body: `Note ${index}` })),
      { body: 'Secret', visibility: { type: 'role', value: 'Admins' } },
      { body: 'Secret', jsdPublic: false },
      { body: 'Secret', properties: [{ key: 'sd.public.comment', value: { internal: true } }] },
      { body: 'Secret', by: 'customer' },
    ];
    jira.add('PROJ-1', { summary: 'Export', description: 'As CSV', criteria: 'Quote commas', comments });
    const [issue] = (await load(jira, 'Fixes proj-1')).issues;
    expect(issue).toMatchObject({
      ref: 'PROJ-1',
      title: 'Export',
      body: 'As CSV\n\n## Acceptance criteria\n\nQuote commas',
      confidential: false,
    });
    expect(issue.url).toBe(`${jira.url}${kind === 'center' ? '/jira' : ''}/browse/PROJ-1`);
    expect(issue.amendments.map(({ text }) => text)).toEqual(comments.slice(0, 120).map(({ body }) => body));
  });

  test('tells a wrong token from a ticket that is not there', async () => {
    const jira = await startJira(kind);
    jira.add('PROJ-1', {});
    expect(await faultOf(load(jira, 'Fixes PROJ-1', { 'jira-token': 'wrong' }))).toMatchObject({
      cause: 'setup',
      remedy: expect.stringContaining('jira-token'),
    });
    expect(await faultOf(load(jira, 'Fixes PROJ-2'))).toMatchObject({ cause: 'issue-unreadable' });
  });

  test('fetches its own attachments, and nothing else', async () => {
    const [jira, other] = await Promise.all([startJira(kind), startServer(() => ({ body: PNG }))]);
    const description = kind === 'center' ? '!a shot.png!' : doc(media('a shot.png'));
    jira.add('PROJ-1', { description, attachments: { 'a shot.png': PNG, 'loose.png': PNG } });
    const [issue] = (await load(jira, 'Fixes PROJ-1')).issues;
    const pictures = await Promise.all(picturesIn(issue.body).map(({ address }) => issue.picture(address)));
    expect(pictures).toEqual(Array(2).fill({ mediaType: 'image/png', data: PNG.toString('base64') }));
    expect(await issue.picture(`${other.url}/a.png`)).toContain('not among');
    jira.fail({ status: 302, headers: { location: `${other.url}/a.png` }, body: '' });
    expect(await issue.picture(picturesIn(issue.body)[0].address)).toContain('not among');
    expect(other.requests).toEqual([]);
  });

  test('shows a ticket and its sub-tasks as they stood at a merge', async () => {
    const jira = await startJira(kind);
    const criteria =
      kind === 'center' ? { field: 'Acceptance criteria' } : { fieldId: 'customfield_10002', field: 'x' };
    const changes = [
      { at: BEFORE, field: 'description', fromString: 'First' },
      { at: AFTER, field: 'description', fromString: 'Then' },
      { at: AFTER, ...criteria, fromString: null },
    ];
    const comments = [
      { body: 'Early', at: BEFORE },
      { body: 'Reworded', at: BEFORE, edited: AFTER },
      { body: 'Late', at: AFTER },
    ];
    jira.add('PROJ-1', { description: 'Now', criteria: 'Added', changes, comments });
    jira.add('PROJ-2', { parent: 'PROJ-1', done: BEFORE });
    jira.add('PROJ-3', { parent: 'PROJ-1', done: AFTER });
    jira.add('PROJ-4', { parent: 'PROJ-1', created: AFTER });
    const linked = await load(jira, 'Fixes PROJ-1', { moment: MERGE });
    expect(linksOf(linked)).toEqual(['named PROJ-1', 'named PROJ-3']);
    expect(linked.issues[0]).toMatchObject({ body: 'Then', amendments: [{ text: 'Early' }] });
  });
});

const limited = (headers) => ({ status: 429, headers, body: {} });

test.each([
  [
    'a failed sign-in with status 200',
    { headers: { 'x-seraph-loginreason': 'AUTHENTICATED_FAILED' }, body: { key: 'PROJ-1', fields: { summary: '' } } },
    1,
    'setup',
  ],
  ['a missing scope', { status: 401, body: { code: 401, message: 'Unauthorized; scope does not match' } }, 1, 'setup'],
  [
    'a ticket that the account may not see',
    { status: 403, body: { errorMessages: ['No permission'] } },
    1,
    'issue-unreadable',
  ],
  ['a short rate limit', limited({ 'retry-after': '0' }), 2, undefined],
  ['a rate limit that has reset', limited({ 'x-ratelimit-reset': BEFORE }), 1, undefined],
  ['a long rate limit', limited({ 'retry-after': '3600' }), 1, 'tracker'],
  ['one failure', { status: 503, body: '' }, 1, undefined],
  ['an outage', { status: 503, headers: { 'retry-after': '0' }, body: '' }, 6, 'tracker'],
  ['a passing outage', { status: 503, headers: { 'retry-after': '0' }, body: '' }, 5, undefined],
  ['an answer of another shape', { body: { key: 1 } }, 1, 'tracker'],
])('meets %s', async (_, reply, times, cause) => {
  const jira = await startJira();
  jira.add('PROJ-1', {});
  jira.fail(reply, times);
  expect((await faultOf(load(jira, 'Fixes PROJ-1')))?.cause).toBe(cause);
});

test.each([
  ['Bearer at the site', 'cloud', () => ({ 'jira-email': '' }), 'set jira-email'],
  ['Basic at Data Center', 'center', () => ({ 'jira-email': 'a@example.com' }), 'leave jira-email out'],
  ['a scoped token at the site', 'scoped', ({ url }) => ({ 'jira-url': url }), 'ex/jira/CLOUD_ID'],
  ['no token', 'cloud', () => ({ 'jira-token': '' }), 'Set jira-token'],
  ['no address', 'cloud', () => ({ 'jira-url': '' }), 'Set jira-url'],
])('says how to cure %s', async (_, kind, change, remedy) => {
  const jira = await startJira(kind);
  jira.add('PROJ-1', {});
  expect(await faultOf(load(jira, 'Fixes PROJ-1', change(jira)))).toMatchObject({
    cause: 'setup',
    remedy: expect.stringContaining(remedy),
  });
});

test('follows no redirect with its credentials', async () => {
  const [jira, other] = await Promise.all([startJira('center'), startServer(() => ({ body: {} }))]);
  jira.fail({ status: 302, headers: { location: other.url }, body: '' });
  const fault = await faultOf(load(jira, 'Fixes PROJ-1'));
  expect([fault.cause, other.requests]).toEqual(['setup', []]);
  expect(JSON.stringify(fault)).not.toContain(JIRA_TOKEN);
});

test('reads no ticket that has moved out of the listed projects, nor a parent there', async () => {
  const jira = await startJira();
  jira.add('HR-7', { summary: 'Salaries', formerly: 'PROJ-1' });
  jira.add('PROJ-2', { parent: 'HR-7' });
  const linked = await load(jira, 'Fixes PROJ-1, PROJ-2');
  expect(linked.unread).toMatchObject([{ ref: 'PROJ-1' }]);
  expect(JSON.stringify(linked)).not.toMatch(/Salaries|HR-7/);
});

test('finds the criteria by another label or by id, and says when there is no such field', async () => {
  const jira = await startJira();
  jira.add('PROJ-1', { fields: { customfield_10003: 'It works' } });
  const read = (field) => load(jira, 'Fixes PROJ-1', { 'jira-criteria-field': field });
  for (const field of ['done WHEN', 'customfield_10003'])
    expect((await read(field)).issues[0].body).toContain('It works');
  expect((await read('Other')).notices).toEqual([expect.stringContaining('no field "Other"')]);
});

test('holds a change to the open sub-tasks, or to the one that it names', async () => {
  const jira = await startJira();
  jira.add('PROJ-1', { summary: 'The story' });
  jira.add('PROJ-2', { parent: 'PROJ-1' });
  jira.add('PROJ-3', { parent: 'PROJ-1', done: BEFORE });
  jira.add('PROJ-4', { fields: { issuetype: { name: 'Epic', hierarchyLevel: 1 } } });
  const pull = { branch: 'proj-1-story' };
  expect(linksOf(await load(jira, '', { pull }))).toEqual(['named PROJ-1', 'named PROJ-2']);
  expect(linksOf(await load(jira, 'Part of PROJ-1', { pull }))).toEqual(['part PROJ-1']);
  expect((await load(jira, 'Fixes PROJ-2', { pull })).issues).toMatchObject([
    { ref: 'PROJ-2', background: 'The story' },
  ]);
  expect(linksOf(await load(jira, '', { pull: { title: 'PROJ-4 Start' } }))).toEqual(['part PROJ-4']);
});

test('leaves out a loose picture when a comment is restricted, and keeps a secured ticket confidential', async () => {
  const jira = await startJira();
  jira.add('PROJ-1', {
    comments: [{ body: 'x', jsdPublic: false }],
    attachments: { 'a.png': PNG },
    fields: { security: { name: 'Staff' } },
  });
  expect(await load(jira, 'Fixes PROJ-1')).toMatchObject({
    issues: [{ body: '', confidential: true }],
    notices: [expect.stringContaining('1 picture')],
  });
});

test.each([
  [{ inPrivate: false, author: 'stranger', fork: true }, false],
  [{ inPrivate: false, author: 'stranger', fork: false }, false],
  [{ inPrivate: false, author: 'agent[bot]', fork: true }, false],
  [{ inPrivate: false, author: 'agent[bot]', fork: false }, true],
  [{ inPrivate: false, author: 'author', fork: true }, true],
  [{ inPrivate: true, author: 'reader', fork: true }, true],
])('for %j, reading a ticket is %s', async (pull, reads) => {
  const jira = await startJira();
  jira.add('PROJ-1', {});
  const { unread } = await load(jira, 'Fixes PROJ-1', { pull });
  expect([jira.requests.length > 0, unread.length]).toEqual([reads, reads ? 0 : 1]);
});

test.each([
  [{ branch: 'proj-2-columns' }, []],
  [{ title: 'Use the PROJ-2 layout' }, []],
  [{ branch: 'proj-2-columns', inPrivate: false, author: 'stranger' }, []],
  [{ title: 'PROJ-2 Export' }, ['PROJ-2']],
  [{ title: 'feat: PROJ-2 export' }, ['PROJ-2']],
  [{ title: 'Export (PROJ-2)' }, ['PROJ-2']],
  [{ body: 'Fixes PROJ-2', branch: 'proj-2' }, ['PROJ-2']],
])('a key that cannot be read in %j leaves %j unread, or else gives a notice', async (pull, refs) => {
  const { unread, notices } = await load(await startJira(), '', { pull });
  expect([unread.map(({ ref }) => ref), notices.length]).toEqual([refs, 1 - refs.length]);
});

test.each([
  ['service_desk', [], [expect.stringContaining('Browse users')]],
  ['software', ['Add TSV'], []],
])('on Data Center, a hidden user amends a %s ticket with %j', async (projectType, texts, notices) => {
  const jira = await startJira('center');
  jira.add('PROJ-1', { projectType, comments: [{ body: 'Add TSV', by: 'hidden' }] });
  const linked = await load(jira, 'Fixes PROJ-1');
  expect([linked.issues[0].amendments.map(({ text }) => text), linked.notices]).toEqual([texts, notices]);
});
