import type { UnreadIssue } from '../github/linked-issues.js';
import type { Fault, IssueVerdict, Review } from '../result.js';
import type { Settings } from '../settings/settings.js';
import { unaudited } from './decide.js';
import { NO_ISSUE } from './skips.js';

/** A broken link is `unknown` for that issue alone, so adding one cannot hide a failure on another. */
export function withUnreadIssues(review: Review, unread: UnreadIssue[], settings: Settings): Review {
  const notices = [...review.notices, ...unread.map(({ fault }) => fault.reason)];
  const issues = unread.filter(({ kind }) => kind === 'unreadable');
  const unknowns = issues.map(({ fault }) => unaudited(fault, settings));
  const [first] = unknowns;
  if (!first) return { ...review, notices };
  const { verdict, reason, cause, suggested_follow_up } =
    review.verdict === 'missing' || review.verdict === 'unknown' ? review : first;
  return {
    ...review,
    verdict,
    suggested_follow_up,
    reason,
    cause,
    passed: review.passed && unknowns.every(({ passed }) => passed),
    issues: [...review.issues, ...issues.map(unreadVerdict)],
    notices,
  };
}

function unreadVerdict({ ref, closes, fault }: UnreadIssue): IssueVerdict {
  const { cause, reason } = fault;
  return { ref, title: '', url: null, verdict: 'unknown', cause, reason, closes, sub_issues: null };
}

/** Why there is nothing to audit against. A link that leads nowhere does not satisfy `no-issue: fail`. */
export function nothingLinked(unread: UnreadIssue[], settings: Pick<Settings, 'no-issue'>): Fault {
  const [first] = unread;
  if (!first) return NO_ISSUE;
  return settings['no-issue'] === 'fail' ? { ...first.fault, cause: 'no-issue' } : first.fault;
}
