// A failure stands until an audit has judged the same things again, or a maintainer acts. This file holds that rule.
// history.ts finds the record of the failure, and holds.ts keeps the issue as it was when it failed.
import type { PastStatus, PullRequest } from '../../adapters/hosts/host.js';
import { isOutage } from '../../core/result/causes.js';
import { CHECK_NAMES, isMeasured } from '../../core/result/checks.js';
import type { Issue } from '../../core/result/issue.js';
import type { FailureReason, FailureRecord } from '../../core/result/records.js';
import { fingerprint, isConfirmedRegression, isFromExistingTest } from '../../core/result/requirement.js';
import type { Review } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { digest } from '../../core/text/digest.js';
import { isLater } from '../../core/text/time.js';
import type { SavedIssue } from '../review/decisions.js';
import type { ConfirmedRegression } from '../review/regressions.js';
import type { Waiver } from '../review/waivers.js';
import { blockingChecks, blockingIssues, withGate, withNotices } from './gate.js';
import { textKey } from './holds.js';

type Reason<Kind> = Extract<FailureReason, { kind: Kind }>;

export const NO_FAILURE: FailureRecord = { at: '', description: '', reasons: [] };

/** What this run's review found, as far as it bears on the record. */
export interface Judged {
  reasons: FailureReason[];
  /** Digests of the inputs that ran on both sides and showed no regression. */
  clearedInputs: string[];
  waivers: Waiver[];
  /** A maintainer asked for this audit. */
  rechecked: boolean;
}

export const NOTHING_JUDGED: Judged = { reasons: [], clearedInputs: [], waivers: [], rechecked: false };

/** What this review holds against the pull request. An outage is no finding, even if `fail-on` has `unknown`. */
export function failureReasons(
  review: Review,
  regressions: ConfirmedRegression[],
  issues: SavedIssue[],
  { 'fail-on': failOn }: Settings,
): FailureReason[] {
  const ofIssues = blockingIssues(review, failOn).flatMap(({ issue: { ref, cause }, because }): FailureReason[] => {
    const saved = issues.find(({ issue }) => issue.ref === ref);
    if (!saved || (because.length === 0 && cause !== 'too-large')) return [];
    const { issue, key: textKey, since } = saved;
    return [{ kind: 'issue', ref, link: issue.link, textKey, since, requirements: because.map(fingerprint) }];
  });
  const brokeTests =
    failOn.includes('regression') &&
    review.findings.some((each) => isConfirmedRegression(each) && isFromExistingTest(each));
  const checks = new Set([...blockingChecks(review, failOn), ...(brokeTests ? ['test'] : [])]);
  return [
    ...ofIssues,
    ...[...checks].map((name): FailureReason => ({ kind: 'check', name })),
    ...regressions.map((regression): FailureReason => ({ kind: 'regression', ...regression })),
  ];
}

/** A regression is always recorded, so that it is not forgotten, but it blocks only if `fail-on` says so. */
export function blockingReasons(reasons: FailureReason[], settings: Settings): FailureReason[] {
  return reasons.filter(({ kind }) => kind !== 'regression' || settings['fail-on'].includes('regression'));
}

export function withoutIssues(record: FailureRecord, refs: string[]): FailureRecord {
  return { ...record, reasons: record.reasons.filter((each) => each.kind !== 'issue' || !refs.includes(each.ref)) };
}

/**
 * A maintainer's recheck at `releasedAt` accepts the links and the issues as they were at that moment. It is not an
 * audit, so a linked issue that failed must still be judged again.
 */
export function afterRecheck(
  record: FailureRecord,
  releasedAt: string | null,
  issues: Issue[],
  pull: PullRequest,
): FailureRecord {
  if (releasedAt === null || !isLater(releasedAt, record.at)) return record;
  // If the description was edited after the recheck, today's links are not the ones that were accepted.
  const isAccepted = !isLater(pull.editedAt, releasedAt);
  const reasons = record.reasons.flatMap((reason): FailureReason[] => {
    if (reason.kind !== 'issue') {
      if (isAccepted && issues.length === 0) return [];
      return [reason.kind === 'regression' ? { ...reason, inputs: [] } : reason];
    }
    if (!isAccepted) return [{ ...reason, since: releasedAt }];
    const issue = issues.find(({ ref }) => ref === reason.ref);
    return issue ? [{ ...reason, link: issue.link, textKey: textKey(issue), since: releasedAt }] : [];
  });
  return { at: releasedAt, description: isAccepted ? digest(pull.body) : record.description, reasons };
}

/** The earlier reasons that this review has not judged again. They still stand. */
export function unjudgedReasons(
  reasons: FailureReason[],
  review: Review,
  judged: Judged,
  settings: Settings,
): FailureReason[] {
  if (settings['fail-on'].includes('never')) return [];
  return reasons.flatMap((reason): FailureReason[] => {
    switch (reason.kind) {
      case 'issue':
        return isIssueJudged(reason, review, judged.rechecked) ? [] : [reason];
      case 'check':
        return isCheckJudged(reason, review, settings) ? [] : [reason];
      case 'regression':
        return settings.prove ? untriedPart(reason, review, judged) : [];
      case 'unspecified':
        return review.verdict === 'unknown' ? [reason] : [];
    }
  });
}

function isIssueJudged({ ref, requirements: failed }: Reason<'issue'>, review: Review, rechecked: boolean): boolean {
  const own = review.requirements.filter(({ issue }) => issue === ref);
  if (own.length === 0)
    return rechecked && review.issues.some((issue) => issue.ref === ref && issue.cause === 'nothing-checkable');
  const areListed = failed.length > 0 && failed.every((each) => own.map(fingerprint).includes(each));
  const wanted = areListed ? own.filter((requirement) => failed.includes(fingerprint(requirement))) : own;
  return wanted.every(({ status }) => status !== 'not-examined');
}

function isCheckJudged(reason: Reason<'check'>, { change, cause, checks, proof }: Review, settings: Settings): boolean {
  const name = CHECK_NAMES.find((each) => each === reason.name);
  const blocksAsRegression = name === 'test' && settings.prove && settings['fail-on'].includes('regression');
  if (!name || !(blocksAsRegression || settings['fail-on'].includes('checks'))) return true;
  // Only the proof stage can tell a test that the change broke from one that expects what the issue changes.
  if (blocksAsRegression && !proof && checks?.test?.status === 'failed') return false;
  const check = checks?.[name] ?? null;
  return change !== null && cause !== 'setup' && (check === null || isMeasured(check));
}

/** The regression with only those inputs that this run did not try. */
function untriedPart(reason: Reason<'regression'>, { behaviour }: Review, judged: Judged): FailureReason[] {
  if (judged.waivers.some((waiver) => waiver.fingerprint === reason.fingerprint)) return [];
  if (reason.inputs.length === 0) return behaviour && behaviour.status !== 'interrupted' ? [] : [reason];
  const foundAgain = judged.reasons.flatMap((each) => (each.kind === 'regression' ? each.inputs : []));
  const inputs = reason.inputs.filter((input) => !judged.clearedInputs.includes(input) && !foundAgain.includes(input));
  return inputs.length > 0 ? [{ ...reason, inputs }] : [];
}

export function nextFailureRecord(
  earlier: FailureRecord,
  review: Review,
  found: FailureReason[],
  standing: FailureReason[],
  now: Omit<FailureRecord, 'reasons'>,
): FailureRecord {
  // Update the timestamp only if this run judged something. Otherwise it could hide a concurrent run's failure.
  const hasJudged = review.verdict !== 'unknown' || found.length > 0 || standing.length < earlier.reasons.length;
  return { ...(hasJudged ? now : earlier), reasons: mergeReasons(found, standing) };
}

/** If both lists have a reason about the same thing, the first one's is kept. */
export function mergeReasons(first: FailureReason[], second: FailureReason[]): FailureReason[] {
  const subject = (reason: FailureReason) => (reason.kind === 'regression' ? reason.fingerprint : nameOf(reason));
  return [...first, ...second.filter((reason) => !first.some((other) => subject(other) === subject(reason)))];
}

function nameOf(reason: FailureReason): string {
  switch (reason.kind) {
    case 'issue':
      return reason.ref;
    case 'check':
      return `the ${reason.name} check`;
    case 'regression':
      return reason.id ? `regression ${reason.id}` : 'a regression';
    case 'unspecified':
      return 'this pull request';
  }
}

/** Fails a review that did not fail by itself, if an earlier failure stands. `earlier` is null if it is not known. */
export function applyStandingFailure(
  review: Review,
  earlier: { standing: FailureReason[]; onHead: PastStatus[] } | null,
  settings: Settings,
): Review {
  if (review.gate.status === 'failure' || settings['fail-on'].includes('never')) return review;
  if (!earlier) {
    if (!review.passed) return review;
    return withNotices(withGate(review, { status: 'error', reason: 'the earlier statuses could not be read' }), [
      'The earlier commit statuses could not be read, and one of them may be a failure. Run again.',
    ]);
  }
  const blocking = blockingReasons(earlier.standing, settings);
  const noted = withNotices(review, earlier.standing.map(standingNotice));
  const last = earlier.onHead.find(({ state }) => state === 'success' || state === 'failure');
  const examined = review.requirements.some(({ status }) => status !== 'not-examined');
  // This matters only with `on-error: pass`, for a failure that has no reason on record, such as a set-up fault.
  const hidesFailure = review.passed && last?.state === 'failure' && isOutage(review.cause) && !examined;
  if (blocking.length === 0 && !hidesFailure) return noted;
  return withNotices(
    withGate(noted, { status: 'failure', reason: 'an earlier failure stands' }),
    blocking.length === 0 ? ['This commit was failing, and an outage does not change that. Run again.'] : [],
  );
}

function standingNotice(reason: FailureReason): string {
  return reason.kind === 'regression'
    ? `An earlier run confirmed ${nameOf(reason)}. It stands until its input has run correctly, or a maintainer waives it or comments "/issuegate recheck".`
    : `The earlier failing verdict on ${nameOf(reason)} stands until an audit has judged it again, or a maintainer waives or overrides it.`;
}
