import type { PullRequest } from '../github/pull-request.js';
import type { Fault } from '../result.js';
import type { Job } from './job.js';
/** A changed config is validated and never applied, even on a pull request that is otherwise skipped. */
export declare function checkProposal(job: Job, pull: PullRequest): Promise<{
    fault: Fault | null;
    notices: string[];
}>;
