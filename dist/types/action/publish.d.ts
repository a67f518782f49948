import { type PullRequest } from '../github/pull-request.js';
import type { Review } from '../result.js';
import type { Settings } from '../settings.js';
import type { Assessment } from './assess.js';
import type { Job } from './job.js';
import type { Run } from './run.js';
/** A step that fails becomes a warning, so that the others still happen. */
export declare function tryTo<T>({ log }: Run, step: Promise<T>, consequence?: string): Promise<T | null>;
/** The status goes first, since it is the gate. Returns the review as it was shown. */
export declare function publish(job: Job, pull: PullRequest, assessment: Assessment): Promise<Review>;
interface Commit {
    number: number | null;
    head: string;
    settings: Settings;
    /** This run could not look, so it does not replace a status with a pass. */
    yields: boolean;
    fork?: boolean;
}
export declare function publishStatus(run: Run, review: Review, { number, head, settings, yields, fork }: Commit): Promise<void>;
export {};
