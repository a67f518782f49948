import { expect, test } from 'vitest';
import { matchRequirements } from '../../eval/match.js';

const EXPORT = '`--csv` exports the table, one row per line';
const QUOTING = 'Fields in the table that hold a comma are quoted';
const ISSUE = `# Export\n\n- [ ] ${EXPORT}\n- [ ] ${QUOTING}\n\nI searched for duplicates.`;
const LABELS = [
  { quote: EXPORT, status: 'met' },
  { quote: QUOTING, status: 'unmet' },
];

function pairs(...reported) {
  const requirements = reported.map(([quote, status]) => ({ quote, status, explanation: '' }));
  return matchRequirements(ISSUE, LABELS, requirements).map(({ expected, actual }) => `${expected}:${actual}`);
}

test('matches in any order', () => {
  expect(pairs([QUOTING, 'unmet'], [EXPORT, 'met'])).toEqual(['met:met', 'unmet:unmet']);
});

test.each([
  '--CSV exports the table,\r\none row per line.',
  `- [ ] ${EXPORT}`,
  'one row per line',
  '`--csv` exports ... one row … per line',
  '`--csv` exports the table, one row for each line',
])('matches the quotation %j', (quote) => {
  expect(pairs([quote, 'met'])).toEqual(['met:met', 'unmet:null']);
});

test.each(['I searched for duplicates', 'The table can be saved as a spreadsheet', '', '---'])(
  '%j matches no label',
  (quote) => {
    expect(pairs([quote, 'met'])).toEqual(['met:null', 'unmet:null', 'null:met']);
  },
);

test('a label split in two takes the worse status', () => {
  expect(pairs(['`--csv` exports the table', 'met'], ['one row per line', 'unmet'])[0]).toBe('met:unmet');
  expect(pairs(['`--csv` exports the table', 'met'], ['one row per line', 'needs-human'])[0]).toBe('met:needs-human');
});

test('one requirement that spans two labels answers for both', () => {
  expect(pairs([`${EXPORT}\n- [ ] ${QUOTING}`, 'unmet'])).toEqual(['met:unmet', 'unmet:unmet']);
});

test('matches a language without spaces', () => {
  const labels = ['空の行は読み飛ばす', '重複した行は一度だけ数える'].map((quote) => ({ quote, status: 'met' }));
  const rows = matchRequirements(labels.map(({ quote }) => quote).join('。'), labels, [
    { quote: '一度だけ数える。', status: 'unmet' },
  ]);
  expect(rows.map(({ actual }) => actual)).toEqual([null, 'unmet']);
});
