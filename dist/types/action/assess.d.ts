import type { State } from '../gate/state.js';
import type { Comment, PullRequest } from '../github/pull-request.js';
import type { Review } from '../result.js';
import type { FileDiff } from '../diff/parse.js';
import type { Job } from './job.js';
export interface Assessment {
    review: Review;
    state: State;
    /** Empty unless it was audited. */
    files: FileDiff[];
}
export declare function commandComments({ comments }: PullRequest): Comment[];
/** Everything that can settle the gate before an audit does, cheapest first. Never rejects. */
export declare function assess(job: Job, pull: PullRequest, state: State, readAt: string): Promise<Assessment>;
