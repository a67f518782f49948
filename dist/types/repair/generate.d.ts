import type { Attempt } from '../loop/attempt.js';
import type { Proposal } from '../loop/loop.js';
import { type Draft } from './draft.js';
import type { Job } from './job.js';
export declare function generatePatch(job: Job, history: Attempt<Draft>[]): Promise<Proposal<Draft>>;
