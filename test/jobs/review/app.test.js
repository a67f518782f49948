import { expect, test } from 'vitest';
import { renderEvidencePage } from '../../../src/core/render/evidence-page.js';
import { FINISHED } from '../../support/audit-script.js';
import { memoryChange } from '../../support/memory-tree.js';
import { run } from './reviewing.js';

const change = memoryChange({ 'README.md': '# Report\n' }, FINISHED);
const served = (value) => ({ kind: 'served', value, log: '' });
const app = {
  browserProblem: async () => null,
  visit: async () => served([]),
  async play(tree) {
    const failures = tree === change.head ? [] : [{ step: 0, kind: 'mismatch', actual: 'No comma' }];
    return served({ failures, shown: 'A comma', snapshot: '', errors: [], screenshot: 'PICTURE', blocked: [] });
  },
};
const scenarios = JSON.stringify({
  R1: { summary: 'Exports a comma.', effect: [{ do: 'expect-text', contains: 'comma' }] },
  R2: { skip: 'It is a document.' },
  tour: { visits: [] },
});
const request = { app, script: { scenarios }, given: { prove: true, app: { start: './server', port: 8080 } } };

test('screenshots reach the page and not the state, and a re-run costs nothing', async () => {
  const first = await run(change, request);
  expect(renderEvidencePage(first)).toContain('base64,PICTURE');
  expect(JSON.stringify(first.memory)).not.toContain('PICTURE');
  const again = await run(change, { ...request, memory: first.memory });
  expect([again.asked, again.proof.scenarios[0].outcome]).toEqual([[], 'passes']);
});

test("a private issue's text, scenarios and screenshots stay off the page", async () => {
  const result = await run(change, { ...request, issue: { confidential: true } });
  expect(result.requirements[0]).toMatchObject({ status: 'met', basis: 'ran' });
  expect(renderEvidencePage(result)).not.toMatch(/comma|Export rows|PICTURE/);
});
