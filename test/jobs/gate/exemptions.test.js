import { expect, test } from 'vitest';
import { matchSkipRules, skipReason, whyNoIssue } from '../../../src/jobs/gate/exemptions.js';

test.each([
  [['src/**'], 'src/a.js', 'src/a.js', false],
  [['src/**'], 'lib/a.js', 'src/a.js', false],
  [['src/**'], 'docs/a.md', 'docs/a.md', true],
  [['src/**', '!*.md'], 'src/a.md', 'src/a.md', true],
  [['**', '!docs/*', 'docs/api'], 'docs/api/a.md', 'docs/api/a.md', false],
  [['!docs'], 'src/a.js', 'src/a.js', false],
])('paths %j on %s (was %s) skips: %s', async (paths, path, oldPath, skips) => {
  expect((await skipReason({}, { skip: [], paths }, async () => ({ files: [{ path, oldPath }] }))) !== null).toBe(
    skips,
  );
});

test('bots are skipped only when asked', () => {
  const pull = { author: 'renovate[bot]', draft: true, labels: [] };
  expect(matchSkipRules(pull, [])).toBeNull();
  expect(matchSkipRules(pull, ['Bots']).reason).toBe('A bot opened it.');
  expect(matchSkipRules({ ...pull, author: 'author' }, ['bots'])).toBeNull();
});

test('a link that leads nowhere does not get around no-issue: fail', () => {
  const unread = [{ fault: { cause: 'issue-unreadable', reason: '#9 was deleted.' } }];
  expect(whyNoIssue(unread, { 'no-issue': 'fail' })).toEqual({ cause: 'no-issue', reason: '#9 was deleted.' });
  expect(whyNoIssue(unread, { 'no-issue': 'skip' }).cause).toBe('issue-unreadable');
});

test('a link to a pull request is no linked issue', () => {
  const unread = [{ kind: 'pull-request', fault: { cause: 'issue-unreadable' } }];
  expect(whyNoIssue(unread, { 'no-issue': 'skip' }).cause).toBe('no-issue');
});
