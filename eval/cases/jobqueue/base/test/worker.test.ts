import { expect, test } from 'vitest';
import { Queue } from '../src/queue.js';
import { runDue } from '../src/worker.js';

test('tries a failing job again after a second', async () => {
  const queue = new Queue();
  const job = queue.add('email', {});
  await runDue(queue, { email: () => Promise.reject(new Error('down')) }, 0);
  expect(job).toMatchObject({ attempts: 1, runAt: 1000, lastError: 'down' });
});
