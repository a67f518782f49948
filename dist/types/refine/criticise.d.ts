import type { Attempt, Gate } from '../loop/attempt.js';
import { type Critique } from '../loop/scoring.js';
import type { Answer } from '../model/asker.js';
import { type Job } from './job.js';
export declare function criticiseDraft(job: Job, draft: string, gates: Gate[], history: Attempt<string>[]): Promise<Answer<Critique>>;
