import { backoff } from './backoff.js';
import type { Handlers } from './job.js';
import type { Queue } from './queue.js';

export async function runDue(queue: Queue, handlers: Handlers, now: number): Promise<void> {
  for (const job of queue.due(now)) {
    const handler = handlers[job.type];
    if (!handler) {
      job.lastError = `No handler for ${job.type}`;
      queue.bury(job);
      continue;
    }
    try {
      await handler(job.payload);
      queue.remove(job);
    } catch (error) {
      job.attempts += 1;
      job.lastError = (error as Error).message;
      job.runAt = now + backoff(job.attempts);
    }
  }
}
