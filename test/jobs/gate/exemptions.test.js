import { expect, test } from 'vitest';
import { nothingLinked, pathSkipOf, skipOf } from '../../../src/jobs/gate/exemptions.js';

test.each([
  [['src/**'], 'src/a.js', 'src/a.js', false],
  [['src/**'], 'lib/a.js', 'src/a.js', false],
  [['src/**'], 'docs/a.md', 'docs/a.md', true],
  [['src/**', '!*.md'], 'src/a.md', 'src/a.md', true],
  [['!docs'], 'src/a.js', 'src/a.js', false],
])('paths %j on %s (was %s) skips: %s', (paths, path, oldPath, skips) => {
  expect(pathSkipOf({ files: [{ path, oldPath }] }, paths) !== null).toBe(skips);
});

test('bots are skipped only when asked', () => {
  const pull = { author: 'renovate[bot]', draft: true, labels: [] };
  expect(skipOf(pull, { skip: [] })).toBeNull();
  expect(skipOf(pull, { skip: ['Bots'] }).reason).toBe('A bot opened it.');
  expect(skipOf({ ...pull, author: 'author' }, { skip: ['bots'] })).toBeNull();
});

test('a link that leads nowhere does not get around no-issue: fail', () => {
  const unread = [{ fault: { cause: 'issue-unreadable', reason: '#9 was deleted.' } }];
  expect(nothingLinked(unread, { 'no-issue': 'fail' })).toEqual({ cause: 'no-issue', reason: '#9 was deleted.' });
  expect(nothingLinked(unread, { 'no-issue': 'skip' }).cause).toBe('issue-unreadable');
});
