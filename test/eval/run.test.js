import { expect, test } from 'vitest';
import { runEval } from './harness.js';

test.each([
  [['--filter', 'nothing-like-it'], 'No case'],
  [['--concurrency', '0'], 'above zero'],
  [['--model', 'm'], 'after a second "--"'],
  [['--verify', '--report'], 'cannot be used with'],
])('%j is refused', async (args, message) => {
  expect(await runEval(...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});
