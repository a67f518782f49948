import type { IssueVerdict, Review, Usage } from '../../core/result/review.js';
import type { Fault } from '../../core/result/causes.js';
import { type CheckName, failingChecks } from '../../core/result/checks.js';
import { type Finding, isConfirmedRegression, type Requirement } from '../../core/result/requirement.js';
import type { Ungated } from '../review/decide.js';
import type { Settings } from '../../core/settings/settings.js';
import type { UnreadIssue } from '../../adapters/trackers/tracker.js';

type GateSettings = Pick<Settings, 'fail-on' | 'no-issue'>;

const DEFAULTS: GateSettings = { 'fail-on': ['missing'], 'no-issue': 'skip' };
const NO_USAGE: Usage = { model: null, calls: 0, input_tokens: 0, output_tokens: 0, cost: 0, seconds: 0 };

/** Says whether a review passes, going by itself alone. */
export function gated(review: Ungated, settings: GateSettings): Review {
  const { verdict, missing_items, suggested_follow_up, version, reason, cause, ...rest } = review;
  return {
    verdict,
    missing_items,
    suggested_follow_up,
    version,
    reason,
    cause,
    passed: passes(review, settings),
    ...rest,
  };
}

function passes(review: Ungated, settings: GateSettings): boolean {
  switch (review.cause) {
    case 'setup':
      return false;
    case 'skipped':
    case 'overridden':
      return true;
    case 'no-issue':
      return settings['no-issue'] !== 'fail';
    default:
      if (review.issues.length === 0) return !isListed(review, settings);
      return [blockingIssues, blockingChecks, blockingRegressions].every((find) => find(review, settings).length === 0);
  }
}

function isListed({ verdict, cause }: Pick<Review, 'verdict' | 'cause'>, { 'fail-on': failOn }: GateSettings): boolean {
  return failOn.some((value) => value === verdict || (value === 'too-large' && cause === 'too-large'));
}

/** Each issue that fails the gate, with the requirements that make it so. */
export function blockingIssues(
  { issues, requirements }: Ungated,
  settings: GateSettings,
): { issue: IssueVerdict; because: Requirement[] }[] {
  const failOn = settings['fail-on'];
  return issues.flatMap((issue) => {
    const own = requirements.filter((requirement) => requirement.issue === issue.ref);
    // What needs a person or is deferred never blocks through the verdict.
    const onlyWaits = own.length > 0 && own.every(({ status }) => status !== 'unmet' && status !== 'not-examined');
    const byVerdict = !onlyWaits && isListed(issue, settings);
    const because = own.filter(({ status, core }) =>
      status === 'unmet'
        ? byVerdict && (core || failOn.includes('partial'))
        : status === 'needs-human' && failOn.includes('needs-human'),
    );
    return byVerdict || because.length > 0 ? [{ issue, because }] : [];
  });
}

export function blockingChecks({ checks }: Ungated, settings: GateSettings): CheckName[] {
  return settings['fail-on'].includes('checks') ? failingChecks(checks).map(({ name }) => name) : [];
}

export function blockingRegressions({ findings }: Ungated, settings: GateSettings): Finding[] {
  return settings['fail-on'].includes('regression') ? findings.filter(isConfirmedRegression) : [];
}

/** `fail-on` is a list, which is easily taken for a threshold, and one of its values needs another setting. */
export function gapInFailOn({ 'fail-on': failOn, prove }: Pick<Settings, 'fail-on' | 'prove'>): string[] {
  return [
    failOn.includes('partial') &&
      !failOn.includes('missing') &&
      'fail-on lists partial but not missing, so a change that misses a core requirement passes. Write "missing, partial".',
    failOn.includes('regression') && !prove && 'fail-on lists regression, but only a run confirms one. Turn on prove.',
  ].filter((gap) => gap !== false);
}

/** The Review of a run that never reached a judgement. Null `settings` could not be read, so the defaults hold. */
export function unaudited(fault: Fault, settings: GateSettings | null, usage: Usage = NO_USAGE): Review {
  const review: Ungated = {
    verdict: 'unknown',
    missing_items: [],
    suggested_follow_up: fault.remedy,
    version: 1,
    reason: fault.reason,
    cause: fault.cause,
    issues: [],
    requirements: [],
    findings: [],
    checks: null,
    proof: null,
    behaviour: null,
    repair: null,
    change: null,
    notices: [],
    reused: false,
    usage,
  };
  return gated(review, settings ?? DEFAULTS);
}

export function exitCodeOf(review: Review): 0 | 1 | 2 {
  if (review.cause === 'setup') return 2;
  return review.passed ? 0 : 1;
}

export function withNotices<T extends Ungated>(review: T, notices: string[]): T {
  return { ...review, notices: [...new Set([...notices, ...review.notices])] };
}

/** A broken link is `unknown` for that issue alone, so adding one cannot hide a failure on another. */
export function withUnreadIssues(review: Ungated, unread: UnreadIssue[]): Ungated {
  const notices = [...review.notices, ...unread.map(({ fault }) => fault.reason)];
  const broken = unread.filter(({ kind }) => kind === 'unreadable');
  const fault = broken[0]?.fault;
  const leads = fault && review.verdict !== 'missing' && review.verdict !== 'unknown';
  return {
    ...review,
    ...(leads && { verdict: 'unknown', reason: fault.reason, cause: fault.cause, suggested_follow_up: fault.remedy }),
    issues: [...review.issues, ...broken.map(unreadVerdict)],
    notices,
  };
}

function unreadVerdict({ ref, closes, fault: { cause, reason } }: UnreadIssue): IssueVerdict {
  return { ref, title: '', url: null, verdict: 'unknown', cause, reason, closes, sub_issues: null };
}
