import { expect, test } from 'vitest';
import { FINISHED } from '../../support/audit-script.js';
import { statuses } from '../../support/gate-scene.js';
import { openScene } from './scene.js';

test('publishes a verdict everywhere, and follows it across re-runs and pushes', async () => {
  const { run, pull, github } = await openScene();
  const first = await run();
  expect(first).toMatchObject({ exitCode: 1, status: 'failure', outputs: { verdict: 'missing', 'patch-path': '' } });
  expect(JSON.parse(first.outputs['missing-items'])).toEqual(['`toCsv` quotes a field that contains a comma']);
  expect(Number(first.outputs.cost)).toBeGreaterThan(0);
  expect(first.summary).toContain('Missing, merge blocked: 1 of 2 requirements');
  expect(first.comment).toContain('Missing, merge blocked: 1 of 2 requirements');
  expect(pull.status().description).toBe('Missing, merge blocked: 1 of 2 requirements of #1 is not met');
  expect(pull.reviews).toMatchObject([{ event: 'COMMENT', commit_id: pull.head }]);
  expect(pull.reviewComments).toMatchObject([{ path: 'src/csv.js', line: 2, side: 'RIGHT' }]);
  expect(github.requests.length).toBeLessThanOrEqual(17);

  const again = await run();
  expect(again).toMatchObject({ exitCode: 1, asked: [], review: { reused: true } });
  expect(pull.reviewComments).toHaveLength(1);

  const fixed = await run(pull.push(FINISHED));
  expect(fixed).toMatchObject({ exitCode: 0, status: 'success', asked: ['judge', 'earlier-findings'] });
  expect(statuses(fixed)).toEqual(['met', 'met']);
  expect(fixed.review.requirements.map(({ was }) => was)).toEqual(['unmet', null]);
  expect(pull.botComments()).toHaveLength(1);
  expect(pull.reviewComments.map(({ body }) => body)).toEqual([expect.stringContaining('Superseded')]);
});
