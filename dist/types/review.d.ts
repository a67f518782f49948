import { type Memory } from './gate/memory.js';
import type { Review } from './result.js';
import type { ReviewRequest } from './review/request.js';
export interface Reviewed {
    review: Review;
    /** For the next run. It may hold a private issue's text, which `review` never does. */
    memory: Memory;
}
/** Measure, audit, prove, repair. Whatever goes wrong, the answer is a Review. */
export declare function review(request: ReviewRequest): Promise<Reviewed>;
