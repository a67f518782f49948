import type { Attempt } from '../loop/attempt.js';
import type { Proposal } from '../loop/loop.js';
import { type Job } from './job.js';
export declare function generateDraft(job: Job, history: Attempt<string>[]): Promise<Proposal<string>>;
