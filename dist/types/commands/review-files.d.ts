import type { Review } from '../result.js';
/** Fails before any money is spent, rather than after. */
export declare function prepareOutput(directory: string): void;
export declare function writeReviewFiles(directory: string, review: Review, repositoryUrl: string | null): void;
