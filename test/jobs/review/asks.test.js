import { expect, test } from 'vitest';
import { groupByFault } from '../../../src/stages/audit/same-fault.js';
import {
  answers,
  asks,
  BASE,
  ISSUE,
  lists,
  met,
  observes,
  R1_UNMET,
  R2_MET,
  REQUIREMENTS,
  UNFINISHED,
} from '../../support/audit-script.js';
import { memoryChange } from '../../support/memory-tree.js';
import { run } from './reviewing.js';

const change = memoryChange(BASE, UNFINISHED);
const [QUOTES, README] = REQUIREMENTS.requirements;

test("the judge's sentence is the next step, and without one the requirement is restated", async () => {
  const judge = answers({ ...R1_UNMET, follow_up: 'Quote the\nfields in toCsv.' }, R2_MET);
  expect((await run(change, { script: { judge } })).suggested_follow_up).toBe('Quote the fields in toCsv.');
  expect((await run(change)).suggested_follow_up).toBe(`Meet R1: ${QUOTES.text}. Start at src/csv.js:2.`);
});

test('requirements that one fault breaks name the one that reports it', async () => {
  const judge = answers(R1_UNMET, { ...R1_UNMET, id: 'R2', same_fault_as: 'r1' });
  const { requirements, missing_items } = await run(change, { script: { judge } });
  expect(requirements.map(({ same_fault_as }) => same_fault_as)).toEqual([undefined, 'R1']);
  expect(missing_items).toHaveLength(2);
});

test('a second look that finds the absent thing also judges what was said to fail without it', async () => {
  const absent = observes('R2', 'unmet', { searches: [{ text: 'no such text', glob: '' }] });
  const { verdict } = await run(change, {
    script: {
      judge: answers({ ...R1_UNMET, same_fault_as: 'R2' }, absent),
      'second-look': answers(met('R1', ...R1_UNMET.citations), R2_MET),
    },
  });
  expect(verdict).toBe('satisfied');
});

test.each([
  ['a chain', [{}, { same_fault_as: 'R1' }, { same_fault_as: 'R2' }], [undefined, 'R1', 'R1']],
  ['a circle', [{ same_fault_as: 'R2' }, { same_fault_as: 'R1', core: true }], ['R2', undefined]],
  [
    'a waived reporter',
    [{ status: 'waived' }, { same_fault_as: 'R1' }, { same_fault_as: 'R1' }],
    [undefined, undefined, 'R2'],
  ],
  ['an unknown id', [{ same_fault_as: 'R9' }, { same_fault_as: 'R2' }], [undefined, undefined]],
])('%s of shared faults leaves one unmet reporter', (_, given, expected) => {
  const requirements = given.map((rest, index) => ({
    issue: '#1',
    id: `R${index + 1}`,
    status: 'unmet',
    core: false,
    ...rest,
  }));
  expect(groupByFault(requirements).map(({ same_fault_as }) => same_fault_as)).toEqual(expected);
});

test('a wish is kept with the list if the issue has its words, and is not judged', async () => {
  const wish = 'It would also be nice to export JSON';
  const { requirements, memory } = await run(change, {
    issue: { body: `${ISSUE.body}\n- [ ] ${wish}` },
    script: { requirements: { ...REQUIREMENTS, wishes: [wish, 'Export XML too'] } },
  });
  expect(requirements).toHaveLength(2);
  expect(memory.decisions.specLists[0].wishes).toEqual([wish]);
});

const OPPOSITE = 'Never put quotes around a field';
const contradicting = (passage, issue) =>
  run(change, {
    issue: { body: `${ISSUE.body}\n\n${OPPOSITE}.`, ...issue },
    script: { requirements: lists(asks(QUOTES.quote, { core: true, contradicted_by: passage }), README) },
  });

test('a contradiction needs a person and shows both passages, unless the issue lacks the second', async () => {
  const { verdict, requirements } = await contradicting(OPPOSITE);
  expect([verdict, requirements[0].status]).toEqual(['partial', 'needs-human']);
  expect(requirements[0].explanation).toContain(`"${QUOTES.quote}", and also "${OPPOSITE}"`);
  expect((await contradicting('Quotes are forbidden')).verdict).toBe('missing');
});

test("a private issue's contradiction shows neither passage", async () => {
  const { memory: _, requests: __, ...review } = await contradicting(OPPOSITE, { confidential: true });
  expect(review.requirements[0].status).toBe('needs-human');
  expect(JSON.stringify(review)).not.toMatch(/Never put|contains a comma/);
});
