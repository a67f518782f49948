import { type FileDiff } from '../diff/parse.js';
import type { LineReview } from '../github/review-comments.js';
import type { Review } from '../result.js';
/** One bad anchor makes GitHub reject a whole review, so the two kinds of comment travel apart. */
export declare function lineReviews({ requirements, repair }: Review, files: FileDiff[]): LineReview[];
