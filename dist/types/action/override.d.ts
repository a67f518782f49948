import type { PullRequest } from '../github/pull-request.js';
import type { Fault } from '../result.js';
import type { Job } from './job.js';
export type Override = {
    kind: 'holds';
    fault: Fault;
} | {
    kind: 'none';
    notices: string[];
};
/** Rests on GitHub's own records alone, so it needs no key, no model and no valid config. */
export declare function overrideOf(job: Job, pull: PullRequest): Promise<Override>;
