import { type GitHub } from './client.js';
import type { PullRequest } from './pull-request.js';
export interface LineComment {
    /** The same key is never posted twice. */
    key: string;
    path: string;
    side: 'head' | 'base';
    start: number;
    end: number;
    body: string;
}
/** Comments that are posted together, as one review. */
export interface LineReview {
    intro: string;
    comments: LineComment[];
}
export interface ReviewComments {
    /** Posts the comments that are not there yet. */
    post(review: LineReview): Promise<void>;
    /** Marks every other comment of this gate as superseded. */
    supersedeAllBut(keys: string[]): Promise<void>;
}
export declare function openReviewComments(github: GitHub, pull: PullRequest, gateId: string): Promise<ReviewComments>;
