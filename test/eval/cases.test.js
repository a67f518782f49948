import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KINDS } from '../../eval/case-file.js';
import { loadCases } from '../../eval/cases.js';
import { scratchDirectory } from '../support/repository.js';

const FOLDER = join(import.meta.dirname, '../../eval/cases');
const CASES = loadCases(FOLDER);
const named = (name) => CASES.find((testCase) => testCase.name === name);

/** Loads a copy of one case, with `edit` applied to the text of its case.json. */
function loadEdited(edit) {
  const copy = scratchDirectory();
  cpSync(join(FOLDER, 'spend'), copy, { recursive: true });
  const path = join(copy, 'complete/case.json');
  writeFileSync(path, edit(readFileSync(path, 'utf8')));
  return loadCases(copy, { filter: ['complete'] })[0];
}

test.each(['typescript', 'python', 'go'])('%s has every kind, and four held-out cases', (language) => {
  const cases = CASES.filter((testCase) => testCase.language === language);
  expect(cases.map(({ kind }) => kind).sort()).toEqual(KINDS.toSorted());
  expect(cases.filter(({ split }) => split === 'held-out')).toHaveLength(4);
});

test('the held-out split has every kind, and shares no project with the tuning split', () => {
  const heldOut = loadCases(FOLDER, { split: 'held-out' });
  const tuned = new Set(loadCases(FOLDER, { split: 'tuning' }).map(({ baseFolder }) => baseFolder));
  expect(heldOut.map(({ kind }) => kind).sort()).toEqual(KINDS.toSorted());
  expect(heldOut.filter(({ baseFolder }) => tuned.has(baseFolder))).toEqual([]);
});

test('each hidden test that shows a gap passes in another case, so it can be passed', () => {
  const testsThatAre = (wanted) =>
    CASES.flatMap(({ hiddenTests, labels }) =>
      labels.filter(({ status }) => status === wanted).map((label) => `${hiddenTests} ${label.test}`),
    );
  expect(testsThatAre('met')).toEqual(expect.arrayContaining(testsThatAre('unmet')));
});

test.each([
  ['"satisfied"', '"partial"', /verdict does not follow/],
  ['"core": true', '"core": false', /no requirement is core/],
  ['"version": 1', '"version": 2', /version/],
  ['largest amount', 'biggest amount', /does not contain/],
  ['issues/month.md', 'issues/none.md', /Cannot read .*none\.md/],
  ['{', '', /Fix .*case\.json/],
])('a case file with %s changed to %s is refused', (before, after, message) => {
  expect(() => loadEdited((text) => text.replace(before, after))).toThrow(message);
});

test('a byte order mark and CRLF change nothing', () => {
  const { labels, inputs } = named('spend/complete');
  expect(loadEdited((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toMatchObject({ labels, inputs });
});
