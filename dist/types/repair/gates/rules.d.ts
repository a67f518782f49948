import type { Gate } from '../../loop/attempt.js';
import type { Patch } from '../draft.js';
import type { Job } from '../job.js';
/** What can be refused before anything runs. */
export declare function rulesGate({ change, settings, issues, probes, goal, redact }: Job, { diff, text }: Patch): Gate;
