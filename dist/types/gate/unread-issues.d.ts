import type { UnreadIssue } from '../github/linked-issues.js';
import type { Fault, Review } from '../result.js';
import type { Settings } from '../settings.js';
/** A broken link is `unknown` for that issue alone, so adding one cannot hide a failure on another. */
export declare function withUnreadIssues(review: Review, unread: UnreadIssue[], settings: Settings): Review;
/** Why there is nothing to audit against. A link that leads nowhere does not satisfy `no-issue: fail`. */
export declare function nothingLinked(unread: UnreadIssue[], settings: Pick<Settings, 'no-issue'>): Fault;
