import { expect, test } from 'vitest';
import { openHistory } from './history.js';

test('refuses to start without a token, or without a price to keep the budget by', async () => {
  const { github, run, merged } = await openHistory();
  merged();
  const anonymous = await run([], { env: { GITHUB_TOKEN: '' } });
  expect([anonymous.exitCode, github.requests]).toEqual([2, []]);
  expect(anonymous.json.error).toContain('Set GITHUB_TOKEN');
  const unpriced = await run(['--model', 'local-model']);
  expect([unpriced.exitCode, unpriced.asked]).toEqual([2, []]);
  expect(unpriced.json.error).toContain('Give --price');
});
