import { expect, test } from 'vitest';
import { summaryText } from '../../eval/report.js';
import { summarise } from '../../eval/summary.js';
import { requirementOf, reviewOf } from './reviews.js';

const ISSUE = 'Export the table. Quote commas. Be quick about it. Thanks a lot.';
const LABELS = [
  { quote: 'Export the table', status: 'met' },
  { quote: 'Quote commas', status: 'unmet' },
];

/** Each entry is the accepted verdicts, the review (null if not run) and any other fields of the case. */
function summaryOf(entries) {
  const cases = entries.map(([accepted, , rest], index) => ({
    name: `case-${index}`,
    group: 'tuning',
    issue: ISSUE,
    labels: null,
    accepted: accepted.split('|'),
    ...rest,
  }));
  const product = entries.map(([, review], index) => review && { case: `case-${index}`, setup: 'a', review });
  return summarise(cases, { product });
}

const fractions = ({ rates }) =>
  Object.fromEntries(Object.entries(rates).map(([name, { count, total }]) => [name, `${count}/${total}`]));

test('each rate counts among the cases where that error is possible', () => {
  const outcomes = [
    ['satisfied', 'satisfied'],
    ['satisfied', 'missing'],
    ['satisfied', 'partial'],
    ['partial', 'missing'],
    ['partial', 'satisfied'],
    ['missing', 'missing'],
    ['missing', 'partial'],
    ['missing', 'unknown'],
    ['unknown', 'unknown'],
  ];
  const [score] = summaryOf(outcomes.map(([expected, verdict]) => [expected, reviewOf(verdict)])).scores;
  expect(fractions(score)).toEqual({
    false_blocks: '2/6',
    false_alarms: '2/3',
    missed_gaps: '1/5',
    missed_blocks: '2/3',
    unknowns: '1/8',
    verdict_agreement: '3/9',
    requirement_agreement: '0/0',
  });
  expect(score.disagreements.map((item) => item.case)).toEqual([1, 2, 3, 4, 6, 7].map((n) => `case-${n}`));
});

test('groups are scored apart, and a failing benchmark patch may be missing or partial', () => {
  const { scores } = summaryOf([
    ['missing|partial', reviewOf('partial'), { group: 'benchmark' }],
    ['missing|partial', reviewOf('satisfied'), { group: 'benchmark' }],
    ['satisfied', reviewOf('satisfied')],
    ['satisfied', null],
  ]);
  expect(scores).toMatchObject([
    { group: 'benchmark', cases: 2, not_run: 0 },
    { group: 'tuning', cases: 1, not_run: 1 },
  ]);
  expect(fractions(scores[0])).toMatchObject({ verdict_agreement: '1/2', missed_gaps: '1/2', false_blocks: '0/0' });
});

test('an unmatched label and an extra accusation count against agreement; an extra "met" earns nothing', () => {
  const requirements = [
    requirementOf('Export the table', 'met'),
    requirementOf('Be quick about it', 'unmet'),
    requirementOf('Thanks a lot', 'met'),
  ];
  const [score] = summaryOf([['partial', reviewOf('partial', { requirements }), { labels: LABELS }]]).scores;
  expect(fractions(score)).toMatchObject({ verdict_agreement: '1/1', requirement_agreement: '1/3' });
  expect(score).toMatchObject({ unmatched_labels: 1, extra_requirements: 2 });
  expect(score.disagreements[0].requirements).toEqual([
    { quote: 'Quote commas', expected: 'unmet', actual: null, explanation: null },
    { quote: 'Be quick about it', expected: null, actual: 'unmet', explanation: 'It is unmet.' },
  ]);
});

test('where the issue asks nothing, every reported requirement counts against agreement', () => {
  const review = reviewOf('satisfied', { requirements: [requirementOf('Thanks a lot', 'met')] });
  const [score] = summaryOf([['unknown', review, { labels: [] }]]).scores;
  expect(fractions(score).requirement_agreement).toBe('0/1');
});

test('an outage loses every label of its case', () => {
  const [score] = summaryOf([['partial', reviewOf('unknown', { cause: 'model' }), { labels: LABELS }]]).scores;
  expect(fractions(score).requirement_agreement).toBe('0/2');
});

test("the text gives intervals, an unknown cost, and the judge's explanation as inert text", () => {
  const requirements = [requirementOf('Quote commas', 'met', { explanation: '\u001b[31mIt is\n::error::fine' })];
  const review = reviewOf('satisfied', { requirements, usage: { cost: null } });
  const text = summaryText(summaryOf([['partial', review, { labels: LABELS }]]));
  expect(text).toMatch(/missed gaps +1\/1 +100% +\(95% interval 21% to 100%\)/);
  expect(text).toMatch(/median cost +not known/);
  expect(text).toContain('met, labelled unmet: "Quote commas"\n    It is ::error::fine');
});
