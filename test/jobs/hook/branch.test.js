import { expect, test } from 'vitest';
import { plainIssue } from '../../../src/core/result/issue.js';
import { isBranchFor, numberInBranch } from '../../../src/jobs/hook/branch.js';

test.each([
  ['42-csv', '42'],
  ['fix/42-csv', '42'],
  ['copilot/fix-42', '42'],
  ['claude/issue-42-20261201-1200', '42'],
  ['GH-42', '42'],
  ['004-slugs', undefined],
  ['fix-2fa-login', undefined],
  ['fix/2026-12-01-dates', undefined],
  ['release/12', undefined],
  ['fix-1.2', undefined],
])('the number in %s is %s', (branch, number) => {
  expect(numberInBranch(branch)?.number).toBe(number);
});

test.each([
  [true, 'fix/42-csv-export', 'Exporting rows', ['Do it']],
  [true, 'fix/42-commas', 'Exporting rows', ['Fix #42']],
  [true, 'fix/42-commas', 'Exporting rows', []],
  [true, 'issue-42-other', 'Exporting rows', ['Do it']],
  [true, 'copilot/fix-42', 'Exporting rows', ['Do it']],
  [false, 'fix/42-commas', 'Exporting rows', ['Do it']],
  [false, 'fix/404-page', 'The settings page is slow', ['Add a 404 page']],
  [false, 'fix/404-page', 'Exporting rows', []],
])('it is %s that %s is for "%s", when the user wrote %j', (expected, branch, title, messages) => {
  expect(isBranchFor(numberInBranch(branch), plainIssue('#1', title, 'Quote commas.'), messages)).toBe(expected);
});
