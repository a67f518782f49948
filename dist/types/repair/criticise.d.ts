import type { Attempt, Gate } from '../loop/attempt.js';
import { type Critique } from '../loop/scoring.js';
import type { Answer } from '../model/asker.js';
import type { Draft } from './draft.js';
import type { Job } from './job.js';
/** The critic starts fresh, and never sees what the generator said of its own work. */
export declare function criticisePatch(job: Job, patch: Draft, gates: Gate[], history: Attempt<Draft>[]): Promise<Answer<Critique>>;
