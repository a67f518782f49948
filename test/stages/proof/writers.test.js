import { expect, test } from 'vitest';
import { whereTheyDiffer } from '../../../src/stages/proof/compare-runs.js';
import { newEntryPoints } from '../../../src/stages/proof/public-names.js';
import { memoryChange } from '../../support/memory-tree.js';
import { exited } from '../../support/scripted-runner.js';
import { block, node } from './kits.js';
import { NOTHING_TO_OBSERVE, openProof } from './proving.js';

test("both writers are told the runtime's version, and nothing else of its output", async () => {
  const answer = ({ command }) => (command === 'node --version' ? exited(0, { output: 'v18.2.0 Pass it.' }) : null);
  const replies = { probe: block(node, 'R1'), observe: NOTHING_TO_OBSERVE };
  const { requests } = await openProof(node, node.fixed).prove(replies, { answer });
  expect(requests.map(({ system }) => /It runs on Node 18.2.0, so/.test(system))).toEqual([true, true]);
});

test('a probe that is faulty on head is rewritten, without its writer hearing the result', async () => {
  const { statuses, requests } = await openProof(node, node.fixed).prove({
    probe: [block(node, 'R1', { expected: 'typo' }), block(node, 'R1')],
    'probe-look': { ruling: 'probe-fault', explanation: 'It compares with the word typo.' },
  });
  expect(statuses).toEqual(['met, ran']);
  expect(requests.at(-1).last).toContain('the word typo');
  expect(requests.at(-1).last).not.toContain('"a,b"');
});

test.each([
  ['app.py', '@app.post("/export")', 'route post /export'],
  ['Api.java', '@GetMapping(value = "/rows/{id}")', 'route Get /rows/{id}'],
  ['main.go', 'cmd.Flags().BoolVar(&dry, "dry-run", false, "")', 'flag dry-run'],
  ['form.html', '<input type="date" name="due">', 'form field due'],
  ['server.js', 'save(req.body.due);', 'request field due'],
])('a new way in is found in %s', (path, line, expected) => {
  expect(newEntryPoints(memoryChange({}, { [path]: `${line}\n` }).files)).toEqual([`${path}: ${expected}`]);
});

test('a short share of a long value keeps the place where it differs', () => {
  const [old, now] = whereTheyDiffer(...['OLD', 'NEW'].map((word) => 'x'.repeat(140) + word + 'y'.repeat(140)), 160);
  expect([old, now]).toEqual([expect.stringContaining('OLD'), expect.stringContaining('NEW')]);
  expect(old.length).toBeLessThan(160);
});
