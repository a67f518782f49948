import { expect, test } from 'vitest';
import { findLinks, parseIssueRef, saysMoreThanLinks } from '../../../src/core/text/links.js';

const HOME = { owner: 'acme', repo: 'app', serverUrl: 'https://github.com' };
const linked = (text, home = HOME) =>
  findLinks(text, home).map(({ owner, repo, number, link }) => `${link} ${owner}/${repo}#${number}`);

test.each(['close', 'Closes', 'CLOSED', 'fix', 'Fixes:', 'fixed', 'resolve', 'resolves', 'Resolved'])(
  '%s links an issue',
  (keyword) => {
    expect(linked(`This ${keyword} #7.`)).toEqual(['closes acme/app#7']);
  },
);

test.each([
  ['Fixes other/lib.js#3', ['closes other/lib.js#3']],
  ['Fixes https://github.com/other/lib/issues/3.', ['closes other/lib#3']],
  ['Fixes https://github.com/acme/app/issues/3#issuecomment-9', ['closes acme/app#3']],
  ['Fixes [the bug](https://github.com/acme/app/issues/3)', ['closes acme/app#3']],
  ['**Fixes** GH-3', ['closes acme/app#3']],
  ['\ufeffSummary\r\n\r\n- fixes #1\r\n- closes #2\r\n', ['closes acme/app#1', 'closes acme/app#2']],
  ['Closes #1, #2', ['closes acme/app#1']],
  ['<details>\nFixes #4\n</details>', ['closes acme/app#4']],
  ['Part of #30, import only', ['part acme/app#30']],
  ['Fixes #30. Part of ACME/app#30', ['closes acme/app#30']],
  ['Part of #30 and now fixes #30', ['closes acme/app#30']],
])('%j', (text, expected) => expect(linked(text)).toEqual(expected));

test.each([
  'See #1, related to #2',
  '`Fixes #1`',
  '```\nFixes #1\n```',
  '    Fixes #1',
  '> Fixes #1',
  '<!-- Fixes #1 -->',
  '<!--\n\nFixes #1\n\n-->',
  '<code>Fixes #1</code>',
  '<blockquote>\n\nFixes #1\n\n</blockquote>',
  'Fixes `it` #1',
  'prefixes #1, hot-fix #2',
  'Fixes #1a2b3c',
  'Fixes https://example.com/acme/app/issues/1',
  'Fixes ../..#1',
])('%j links nothing', (text) => expect(linked(text)).toEqual([]));

test('URLs belong to the home server', () => {
  const home = { ...HOME, serverUrl: 'https://git.example.com' };
  expect(linked('Fixes https://git.example.com/a/b/issues/5, fixes https://github.com/a/b/issues/6', home)).toEqual([
    'closes a/b#5',
  ]);
});

test('an explicit reference may be a bare number, but not a file', () => {
  expect(parseIssueRef(' 12 ', HOME)).toEqual({ owner: 'acme', repo: 'app', number: 12 });
  expect(parseIssueRef('docs/12.md', HOME)).toBeNull();
});

test('a description of links alone says nothing more', () => {
  expect(saysMoreThanLinks('Fixes #1.\nCloses #2')).toBe(false);
  expect(saysMoreThanLinks('Fixes #1. Tests pass.')).toBe(true);
});

test('a link pasted with no-break spaces counts', () => {
  const home = { owner: 'owner', repo: 'repo', serverUrl: 'https://github.com' };
  expect(findLinks('Part\u00a0of\u00a0#30', home)).toMatchObject([{ number: 30, link: 'part' }]);
});

test.each(['does not close', "doesn't fix", 'won’t fully resolve', 'can never close', 'is not part of'])(
  '"%s" links nothing, unless GitHub will close the issue regardless',
  (words) => {
    expect(linked(`This ${words} #7, but fixes #8.`)).toEqual(['closes acme/app#8']);
    expect(findLinks(`This ${words} #7`, HOME, true)).toHaveLength(words.endsWith('part of') ? 0 : 1);
  },
);

test('"not only" denies nothing', () => expect(linked('This not only fixes #7')).toEqual(['closes acme/app#7']));
