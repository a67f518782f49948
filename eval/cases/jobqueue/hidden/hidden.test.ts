import { expect, test } from 'vitest';
import { Queue } from './src/queue.js';
import { runDue } from './src/worker.js';

const DAY = 86_400_000;

test('gives up', async () => {
  const queue = new Queue({ maxAttempts: 3 });
  const job = queue.add('email', {});
  let calls = 0;
  const email = () => Promise.reject(new Error(`bounce ${++calls}`));
  for (let day = 0; day < 10; day++) await runDue(queue, { email }, day * DAY);
  expect(calls).toBe(3);
  expect(queue.failed()).toEqual([job]);
  expect(queue.stats()).toEqual({ waiting: 0, failed: 1 });
});

test('caps the delay', async () => {
  const queue = new Queue({ maxAttempts: 50 });
  const job = queue.add('email', {});
  for (let day = 0; day < 20; day++) {
    await runDue(queue, { email: () => Promise.reject(new Error('down')) }, day * DAY);
    expect(job.runAt - day * DAY).toBeLessThanOrEqual(60_000);
  }
});

test('keeps thrown strings', async () => {
  const queue = new Queue();
  const job = queue.add('email', {});
  await runDue(queue, { email: () => Promise.reject('quota') }, 0);
  expect(job.lastError).toBe('quota');
});
