import type { Review } from '../result.js';
import type { Target } from './event.js';
import type { Run } from './run.js';
/** Gates one pull request and publishes the result. Never rejects. */
export declare function gatePullRequest(run: Run, target: Target): Promise<Review>;
export declare function passMergeGroup(run: Run, head: string): Promise<Review>;
export declare function nothingToDo(reason: string): Review;
