import type { Job } from './job.js';

export class Queue {
  readonly maxAttempts: number;
  private waiting: Job[] = [];
  private dead: Job[] = [];
  private lastId = 0;

  constructor({ maxAttempts = 5 } = {}) {
    this.maxAttempts = maxAttempts;
  }

  add(type: string, payload: unknown): Job {
    const job = { id: ++this.lastId, type, payload, attempts: 0, runAt: 0 };
    this.waiting.push(job);
    return job;
  }

  due(now: number): Job[] {
    return this.waiting.filter((job) => job.runAt <= now);
  }

  remove(job: Job): void {
    this.waiting = this.waiting.filter((other) => other !== job);
  }

  bury(job: Job): void {
    this.remove(job);
    this.dead.push(job);
  }

  failed(): Job[] {
    return [...this.dead];
  }

  stats() {
    return { waiting: this.waiting.length, failed: this.dead.length };
  }
}
