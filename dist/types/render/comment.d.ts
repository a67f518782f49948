import type { Review } from '../result.js';
interface CommentOptions {
    /** In UTF-8. The verdict's line comes whole even if it alone is longer. */
    maxBytes: number;
    repositoryUrl: string | null;
}
/** The pull request's comment, or the job summary: the fullest form that fits. Nothing is ever cut mid-block. */
export declare function renderComment(review: Review, { maxBytes, repositoryUrl }: CommentOptions): string;
export {};
