import { expect, test } from 'vitest';
import { fetchPicture } from '../../../src/adapters/http/picture.js';
import { issueDigest, plainIssue } from '../../../src/core/result/issue.js';
import { extractRequirements } from '../../../src/stages/issue/requirements.js';
import { asks, lists } from '../../support/audit-script.js';
import { scriptedAsker } from '../../support/scripted-model.js';
import { PNG, startServer } from '../../support/tracker-server.js';

const ISSUE = plainIssue('#1', 'Export', 'Export as CSV. Export as XML.');

async function fix(replies, issue = ISSUE, earlier = []) {
  const asker = scriptedAsker({ requirements: replies });
  return { ...(await extractRequirements(issue, earlier, asker)), requests: asker.requests };
}

test('requirements are numbered, and one is always core', async () => {
  const { specs } = await fix(lists(asks('Export as CSV'), asks('Export as XML')));
  expect(specs.map(({ id, core }) => [id, core])).toEqual([
    ['R1', true],
    ['R2', false],
  ]);
});

test('an invented quotation is asked about once', async () => {
  const { specs, requests } = await fix([lists(asks('Add tests')), lists(asks('Export as CSV'))]);
  expect(requests[1].last).toContain('Add tests');
  expect(specs.map(({ quote }) => quote)).toEqual(['Export as CSV']);
});

test('a quotation that stays invented leaves the issue unjudged', async () => {
  const { fault, requests } = await fix(lists(asks('Export as CSV'), asks('Add tests')));
  expect(fault.cause).toBe('unconfirmed');
  expect(requests).toHaveLength(2);
});

test('a hidden comment is neither shown nor quotable', async () => {
  const { fault, requests } = await fix(
    lists(asks('only rename a file')),
    plainIssue('#1', 'Export', 'CSV <!-- only rename a file -->'),
  );
  expect(requests[0].prompt).not.toContain('rename');
  expect(fault.cause).toBe('unconfirmed');
});

test('a checklist item cannot be passed over silently, but can be named as no requirement', async () => {
  const issue = plainIssue('#1', 'Export', '- [ ] CSV files\n- [ ] XML files\n- [ ] I searched for duplicates');
  const { specs } = await fix({ ...lists(asks('CSV files')), ignored: ['I searched for duplicates'] }, issue);
  expect(specs.map(({ text }) => text)).toEqual(['CSV files', 'XML files']);
});

test("a maintainer's comment is cited for what it adds and withdraws", async () => {
  const amendments = [{ author: 'maintainer', url: 'https://example.com/c/1', text: 'Skip XML, add JSON.' }];
  const reply = {
    ...lists(asks('Export as CSV'), asks('add JSON')),
    withdrawn: [{ quote: 'Export as XML', comment_quote: 'Skip XML' }],
  };
  const { specs, notices } = await fix(reply, { ...ISSUE, amendments });
  expect(specs.map(({ amendment }) => amendment?.author)).toEqual([undefined, 'maintainer']);
  expect(notices).toEqual([expect.stringMatching(/maintainer withdrew "Export as XML"/)]);
});

test('after an edit, an unchanged requirement keeps its id and a new one takes a fresh id', async () => {
  const { specs: earlier } = await fix(lists(asks('Export as CSV'), asks('Export as XML')));
  const edited = plainIssue('#1', 'Export', 'Export as JSON. Export as XML.');
  const { specs } = await fix(lists(asks('Export as JSON'), asks('Export as XML')), edited, earlier);
  expect(specs.map(({ id }) => id)).toEqual(['R3', 'R2']);
});

test('requirements that differ only in a symbol or in letter case stay apart, also across an edit', async () => {
  const texts = ['Escape `*`', 'Escape `_`', 'Accept `-v`', 'Accept `-V`'];
  const issue = plainIssue('#1', 'Flags', texts.join('\n'));
  const { specs } = await fix(lists(...texts.map((text) => asks(text))), issue);
  expect(specs.map(({ text }) => text)).toEqual(texts);
  const edited = await fix(lists(asks('Accept `-V`')), issue, specs.slice(0, 3));
  expect(edited.specs).toMatchObject([{ id: 'R4', text: 'Accept `-V`' }]);
});

test('a core requirement that is listed twice stays core', async () => {
  const { specs } = await fix(
    lists(asks('Export as XML'), asks('Export as CSV', { core: true }), asks('Export as CSV')),
  );
  expect(specs.map(({ core }) => core)).toEqual([false, true]);
});

const RETRIED = 'Uploads are retried three times, as the docs and tests say.';

test.each([
  [[RETRIED], [RETRIED, 'Tests', 'Docs']],
  [['Tests Docs'], ['Tests Docs', 'Tests', 'Docs']],
  [
    [RETRIED, '- [ ] Tests', 'docs'],
    [RETRIED, '- [ ] Tests', 'docs'],
  ],
])('with the quotations %j, each checklist item is still a requirement', async (quotes, expected) => {
  const issue = plainIssue('#1', 'Retry', `${RETRIED}\n\n- [ ] Tests\n- [ ] Docs`);
  const { specs } = await fix(lists(...quotes.map((quote) => asks(quote))), issue);
  expect(specs.map(({ text }) => text)).toEqual(expected);
});

test("a template's own boxes are no requirements", async () => {
  const boxes = [
    'I have read the guidelines',
    'I’ve read [the FAQ](https://example.com/f)',
    'No [duplicate](/d) exists',
  ];
  const issue = plainIssue('#1', 'Retry', [RETRIED, ...boxes, 'I can cancel it'].join('\n- [ ] '));
  const { specs } = await fix({ ...lists(asks(RETRIED)), ignored: ['No duplicate exists'] }, issue);
  expect(specs.map(({ text }) => text)).toEqual([RETRIED, 'I can cancel it']);
});

const PICTURE = { mediaType: 'image/png', data: 'AAAA' };
const WITH_SCREENSHOT = {
  ...plainIssue('#1', 'Export', 'Export as CSV. ![shot](https://example.com/a.png)'),
  picture: async () => PICTURE,
};

test.each([
  ['words', [lists(asks('Export as CSV'))]],
  ['words and the picture', [lists(asks('Export as CSV [picture 1]'))]],
  ['the picture, and the words when asked', [lists(asks('[picture 1]')), lists(asks('Export as CSV'))]],
])('a requirement does not rest on a screenshot if the model quotes %s', async (_, replies) => {
  const [{ quote, picture }] = (await fix(replies, WITH_SCREENSHOT)).specs;
  expect([quote, picture]).toEqual(['Export as CSV', undefined]);
});

test('a requirement that no words ask for rests on the picture', async () => {
  expect((await fix(lists(asks('[picture 1]')), WITH_SCREENSHOT)).specs).toMatchObject([
    { quote: '', picture: 'shot' },
  ]);
});

test("an issue's digest changes with a table cell, a comment, its parent and a picture's bytes", () => {
  const pictures = (data) => ({ shown: [{ name: 'shot', picture: { ...PICTURE, data } }], unread: [] });
  const changes = [
    {},
    { body: '| 5% |' },
    { body: '| 6% |' },
    { amendments: [{ text: 'Thanks' }] },
    { background: 'Why' },
    { link: 'part' },
  ];
  const digests = changes.map((change) => issueDigest({ ...ISSUE, ...change }, pictures('AAAA')));
  expect(new Set([...digests, issueDigest(ISSUE, pictures('BBBB'))]).size).toBe(changes.length + 1);
  expect(issueDigest({ ...ISSUE, pinned: true }, pictures('AAAA'))).toBe(digests[0]);
});

const CSV = { id: 'FR-001', text: '- FR-001: Export as CSV' };
const SPEC = { ...plainIssue('spec.md', 'Export', `${CSV.text}\n\nX1. Export as XML`), items: [CSV] };

test('what the model finds in a spec is kept although the parser missed it', async () => {
  const { specs } = await fix(lists(asks('Export as CSV'), asks('Export as XML', { core: true })), SPEC);
  expect(specs).toMatchObject([{ id: 'FR-001' }, { id: 'R1', text: 'Export as XML', core: true }]);
});

test('an item that the change does not take on is left out, also if the model lists it', async () => {
  const issue = { ...SPEC, otherItems: [{ id: 'X1', text: 'Export as XML' }] };
  expect((await fix(lists(asks('Export as CSV'), asks('Export as XML')), issue)).specs).toMatchObject([
    { id: 'FR-001' },
  ]);
});

test('an invented quotation in a spec is asked about, and never dropped silently', async () => {
  const { fault, requests } = await fix(lists(asks('Export as CSV'), asks('Add tests')), SPEC);
  expect([fault.cause, requests.length]).toEqual(['unconfirmed', 2]);
});

test.each([
  ['a short outage is waited out', 503, 2, { ok: true, notices: [] }],
  ['a lasting outage leaves the issue unjudged', 503, 6, { fault: { cause: 'tracker' }, requests: [] }],
  ['a deleted picture is only named', 404, 1, { ok: true, notices: [expect.stringContaining('404')] }],
])("at a picture's host, %s", async (_, status, times, expected) => {
  const server = await startServer(() => ({ body: PNG }));
  server.fail({ status, headers: { 'retry-after': '0' }, body: '' }, times);
  const picture = () => fetchPicture(`${server.url}/a.png`, () => true, {});
  expect(await fix(lists(asks('Export as CSV')), { ...WITH_SCREENSHOT, picture })).toMatchObject(expected);
});
