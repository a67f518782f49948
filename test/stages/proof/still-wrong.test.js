import { expect, test } from 'vitest';
import { stillWrongIn } from '../../../src/core/result/behaviour.js';
import { block, node } from './kits.js';
import { COUNTEREXAMPLE, openProof, TOO_STRICT } from './proving.js';
import { group, script, sorts } from './scripts.js';

// The fix quotes commas, but does not double a quotation mark inside a field.
const contradicts = { requirement: 'R1', expected: '"a,"""' };
const SCRIPT = {
  probe: block(node, 'R1'),
  observe: script(["toCsv(['a,\"'])", 'toCsv(["a"])']),
  sort: sorts(group(['O1'], { ruling: 'still-wrong', contradicts })),
  'probe-accusation': block(node, 'A1', { fields: ['a,"'], expected: '"a,"""', symptom: 'a,' }),
};

test('a result that is still wrong fails the requirement once a probe and a second look confirm it', async () => {
  const { statuses, requirements, requests } = await openProof(node, node.fixed).prove({
    ...SCRIPT,
    'probe-look': COUNTEREXAMPLE,
  });
  expect(statuses).toEqual(['unmet, ran']);
  expect(requirements[0].evidence[0]).toMatchObject({ expected: '"a,"""', actual: '"a,""', ran: true });
  expect(requests.find(({ purpose }) => purpose === 'sort').prompt).toContain(`toCsv(["a"])\n  Gives: 'a'`);
});

test('one that the issue allows is reported, and fails nothing now or on the next push', async () => {
  const { prove, push } = openProof(node, node.fixed);
  const replies = { ...SCRIPT, 'probe-look': TOO_STRICT };
  const first = await prove(replies);
  const change = await push({ 'README.md': 'CSV\n' });
  const next = await prove(replies, { change, known: first.proved, compared: first.compared });
  expect([...first.statuses, ...next.statuses]).toEqual(['met, ran', 'met, ran']);
  expect(stillWrongIn(first.behaviour)).toMatchObject([{ contradicts: { requirement: '#1/R1' } }]);
});

test.each([
  ['an edge case', true, true],
  ['ordinary use', false, undefined],
])('a failure in %s weighs the same on the next push', async (_, edge_case, expected) => {
  const { prove, push } = openProof(node, node.fixed);
  const first = await prove({ ...SCRIPT, 'probe-look': { ...COUNTEREXAMPLE, edge_case } });
  const change = await push({ 'README.md': 'CSV\n' });
  const next = await prove(SCRIPT, { change, known: first.proved, compared: first.compared });
  expect([...first.statuses, ...next.statuses]).toEqual(['unmet, ran', 'unmet, ran']);
  expect([first, next].map(({ requirements }) => requirements[0].edge_case)).toEqual([expected, expected]);
});

test("a failure of the issue's own example is never an edge case", async () => {
  const { statuses, requirements } = await openProof(node, node.unreached).prove({
    probe: SCRIPT.probe,
    'probe-look': { ...COUNTEREXAMPLE, edge_case: true },
  });
  expect([statuses, requirements[0].edge_case]).toEqual([['unmet, ran'], undefined]);
});
