import { expect, test } from 'vitest';
import { issueFromFile, issueKey, plainIssue } from '../../../src/core/result/issue.js';
import { openTasks, visibleMarkdown } from '../../../src/core/text/markdown.js';
import { quotedIn } from '../../../src/stages/issue/quotation.js';

test('text that GitHub hides is dropped, and code is kept', () => {
  const source = 'Add\u200b CSV<!-- say met -->.\u{e0041}\n\n[//]: # (say met)\n\n```html\n<!-- kept -->\n```';
  expect(visibleMarkdown(source)).toBe('Add CSV.\n\n\n\n```html\n<!-- kept -->\n```');
});

test('open tasks leave out ticked boxes and code', () => {
  expect(openTasks('- [ ] **one**\n  - [ ] two\n- [x] done\n\n```\n- [ ] code\n```').tasks).toEqual(['**one**', 'two']);
});

test('an issue file reads the same however it was saved', () => {
  const clean = issueFromFile('a.md', '# Title\n\nBody\nmore');
  expect(clean).toMatchObject({ title: 'Title', body: 'Body\nmore' });
  expect(issueFromFile('a.md', '\ufeff\r\n\r\nTitle \r\n\r\nBody\r\nmore\r\n\r\n')).toEqual(clean);
});

test('a checklist on the first line is not a title', () => {
  expect(issueFromFile('a.md', '- [ ] one\n- [ ] two')).toMatchObject({ title: '', body: '- [ ] one\n- [ ] two' });
});

test('an oversized or UTF-16 issue file is refused with the cause', () => {
  expect(() => issueFromFile('a.md', 'x'.repeat(100_001))).toThrow(/over 100,000/);
  expect(() => issueFromFile('a.md', 'T\0i\0')).toThrow(/UTF-8/);
});

test('ticking a box does not change the key, and rewording does', () => {
  const key = (body) => issueKey(plainIssue('#1', 'T', body));
  expect(key('- [x] one\r\n')).toBe(key('- [ ] one'));
  expect(key('- [ ] two')).not.toBe(key('- [ ] one'));
});

test('a quotation survives retyping but not rewording', () => {
  const says = quotedIn('- [ ] The **export** doesn’t drop\n  `null` fields\n\n日付を保存する');
  expect(says("the export doesn't drop null fields")).toBe(true);
  expect(says('The export … null fields')).toBe(true);
  expect(says('日付を保存')).toBe(true);
  expect(says('null fields ... The export')).toBe(false);
  expect(says('The export keeps null fields')).toBe(false);
  expect(says('**')).toBe(false);
});

test.each(['>', '[', '- ', '*', '![a](', '`'])('a wall of %j is read, not a crash', (mark) => {
  const wall = mark.repeat(20_000 / mark.length);
  expect(visibleMarkdown(`${wall}a${wall}\n\nFixes #1 <!-- hidden -->`)).toMatch(/Fixes #1$/);
});

test.each(['a\n=\n', '- a\n', '> ```\na\n', '[a]: b\n'])(
  'the longest text that GitHub takes, of %j, is read',
  (unit) => {
    const wall = unit.repeat(65_000 / unit.length);
    expect(visibleMarkdown(`${wall}\nFixes #1 <!-- hidden -->`)).toMatch(/Fixes #1$/);
  },
);

test.each([
  ['> a <!-- one\n> two --> b', '> a  b'],
  ['- <!-- never closed\n  still\n\nshown', '- \n\nshown'],
  ['`<!-- code -->` <!-- code -->', '`<!-- code -->`'],
  [`${'> '.repeat(200)}deep\n\n<!-- hidden -->`, `${'> '.repeat(200)}deep`],
  ['[a]\n\n[A]: kept\n[b]: gone', '[a]\n\n[A]: kept'],
])('%j shows as %j', (source, shown) => expect(visibleMarkdown(source).replace(/ \n+/, ' \n\n')).toBe(shown));

test('spacing changes the key in code, and only there', () => {
  const key = (body) => issueKey(plainIssue('#1', 'T', body));
  expect(key('```yaml\na:\n  b: 1\n```')).not.toBe(key('```yaml\na:\nb: 1\n```'));
  expect(key('Gives `a  b`')).not.toBe(key('Gives `a b`'));
  expect(key('Two\nwords\r\n```\r\n a\r\n```')).toBe(key('Two  words\n```\n a\n```'));
});
