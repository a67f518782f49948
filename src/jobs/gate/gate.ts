// The table that turns a review into success, failure or error. Earlier runs play no part here; see failure.ts.
import type { UnreadIssue } from '../../adapters/trackers/tracker.js';
import { CAUSES, type Fault } from '../../core/result/causes.js';
import { CHECK_NAMES, type CheckName, failingChecks } from '../../core/result/checks.js';
import {
  isConfirmedRegression,
  isCoreGap,
  isUnclassifiedTestFailure,
  type Requirement,
  type Status,
} from '../../core/result/requirement.js';
import type { Gate, IssueVerdict, Review, Usage } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { whyNotExamined } from '../../stages/audit/requirement.js';
import { deriveVerdict } from '../../stages/audit/verdict.js';
import type { Ungated } from '../review/decide.js';

type GateSettings = Pick<Settings, 'fail-on' | 'no-issue' | 'on-error'>;
type FailOn = Settings['fail-on'];

const DEFAULTS: GateSettings = { 'fail-on': ['missing'], 'no-issue': 'skip', 'on-error': 'block' };
const NO_USAGE: Usage = { model: null, calls: 0, input_tokens: 0, output_tokens: 0, cost: 0, seconds: 0 };
const SUCCESS: Gate = { status: 'success', reason: null };
const FAILURE: Gate = { status: 'failure', reason: null };

/** Decides whether a review passes. `scopeFault` says why a failed requirement may or may not be deferred. */
export function gated(review: Ungated, settings: GateSettings, scopeFault: Fault | null = null): Review {
  if (review.cause === 'skipped' || review.cause === 'overridden') return withGate(review, SUCCESS);
  if (review.cause === 'no-issue') return withGate(review, settings['no-issue'] === 'fail' ? FAILURE : SUCCESS);
  if (review.cause === 'setup' || fails(review, settings)) return withGate(review, FAILURE);

  const unjudged = unjudgedPart(review, settings['fail-on'], scopeFault);
  if (!unjudged) return withGate(review, SUCCESS);
  if (settings['on-error'] === 'pass') {
    const warning = `The gate passes only because on-error is "pass": ${unjudged.words}.`;
    return withNotices(withGate(review, SUCCESS), [warning]);
  }
  const { remedy, words } = unjudged;
  const next = review.suggested_follow_up;
  const suggested_follow_up = next.includes(remedy) ? next : `${remedy} ${next}`.trim();
  return withGate({ ...review, suggested_follow_up }, { status: 'error', reason: words });
}

/** Sets the gate's result, and keeps the order of the JSON's keys. */
export function withGate(review: Ungated, gate: Gate): Review {
  const { verdict, missing_items, suggested_follow_up, version, reason, cause } = review;
  const result = { passed: gate.status === 'success', gate };
  return Object.assign(
    { verdict, missing_items, suggested_follow_up, version, reason, cause, ...result },
    review,
    result,
  );
}

export function exitCodeOf({ cause, gate }: Review): 0 | 1 | 2 {
  if (cause === 'setup' || gate.status === 'error') return 2;
  return gate.status === 'success' ? 0 : 1;
}

function fails(review: Ungated, settings: GateSettings): boolean {
  const failOn = settings['fail-on'];
  if (review.issues.length === 0) return isListed(review, failOn);
  return (
    blockingIssues(review, failOn).length > 0 ||
    blockingChecks(review, failOn).length > 0 ||
    (failOn.includes('regression') && review.findings.some(isConfirmedRegression))
  );
}

function isListed({ verdict, cause }: Pick<Review, 'verdict' | 'cause'>, failOn: FailOn): boolean {
  return failOn.some((value) => value === verdict || (value === 'too-large' && cause === 'too-large'));
}

/** Each issue that fails the gate, with the requirements that make it fail. */
export function blockingIssues(
  { issues, requirements }: Ungated,
  failOn: FailOn,
): { issue: IssueVerdict; because: Requirement[] }[] {
  return issues.flatMap((issue) => {
    const own = requirements.filter((requirement) => requirement.issue === issue.ref);
    const because = blockingRequirements(issue, own, failOn);
    return because ? [{ issue, because }] : [];
  });
}

/** Null if the issue passes. Empty if it fails by its verdict alone, as with `fail-on: unknown`. */
function blockingRequirements(
  issue: Pick<IssueVerdict, 'verdict' | 'cause'>,
  requirements: Requirement[],
  failOn: FailOn,
): Requirement[] | null {
  // What needs a person or is deferred never blocks through the verdict.
  const onlyWaits =
    requirements.length > 0 && requirements.every(({ status }) => status !== 'unmet' && status !== 'not-examined');
  const byVerdict = !onlyWaits && isListed(issue, failOn);
  const because = requirements.filter((each) =>
    each.status === 'unmet'
      ? byVerdict && (isCoreGap(each) || failOn.includes('partial'))
      : each.status === 'needs-human' && failOn.includes('needs-human'),
  );
  return byVerdict || because.length > 0 ? because : null;
}

export function blockingChecks({ checks }: Ungated, failOn: FailOn): CheckName[] {
  return failOn.includes('checks') ? failingChecks(checks).map(({ name }) => name) : [];
}

interface Unjudged {
  /** Completes a headline, and quotes nobody. */
  words: string;
  remedy: string;
}

/** The first part that was not judged and could have failed the gate. */
function unjudgedPart(review: Ungated, failOn: FailOn, scopeFault: Fault | null): Unjudged | null {
  if (failOn.includes('never')) return null;
  const { cause, suggested_follow_up: remedy } = review;
  if (review.issues.length === 0) return cause && fromFault({ cause, remedy });
  return (
    unjudgedIssue(review, failOn, scopeFault) ??
    (failOn.includes('checks') ? unmeasuredCheck(review) : null) ??
    (failOn.includes('regression') ? unsortedDifference(review) : null)
  );
}

function fromFault({ cause, remedy }: Pick<Fault, 'cause' | 'remedy'>): Unjudged {
  return { words: CAUSES[cause].words ?? 'the change was not judged', remedy };
}

function unjudgedIssue(review: Ungated, failOn: FailOn, scopeFault: Fault | null): Unjudged | null {
  const requirementsCanFail = failOn.some((value) => ['missing', 'partial', 'needs-human'].includes(value));
  if (!requirementsCanFail) return null;
  for (const { ref, cause } of review.issues) {
    const own = review.requirements.filter(({ issue }) => issue === ref);
    if (own.length === 0 && cause !== null && cause !== 'nothing-checkable') {
      const remedy =
        cause === review.cause ? review.suggested_follow_up : `See why ${ref} was not audited, and run again.`;
      return fromFault({ cause, remedy });
    }
    const [first] = own.filter(({ status }) => status === 'not-examined').toSorted((a, b) => +b.core - +a.core);
    if (first && couldFail(own, failOn)) return fromFault(whyNotExamined(first));
  }
  // If the issue's core requirement is deferred, another takes its place, and that may be the one that failed.
  return scopeFault && fromFault(scopeFault);
}

/** Tries the ways in which the requirements that were not examined could turn out worst. */
function couldFail(requirements: Requirement[], failOn: FailOn): boolean {
  const outcomes: ((requirement: Requirement) => Status)[] = [
    () => 'unmet',
    ({ core }) => (core ? 'met' : 'unmet'),
    () => 'needs-human',
  ];
  return outcomes.some((outcome) => {
    const assumed = requirements.map((each) =>
      each.status === 'not-examined' ? { ...each, status: outcome(each), cause: null } : each,
    );
    return blockingRequirements({ verdict: deriveVerdict(assumed).verdict, cause: null }, assumed, failOn) !== null;
  });
}

/** A fork's check is not allowed to run, and coverage without a minimum cannot fail. Neither is an error. */
function unmeasuredCheck({ checks }: Ungated): Unjudged | null {
  for (const name of CHECK_NAMES) {
    const check = checks?.[name];
    if (check?.status !== 'not-measured' || check.not_allowed || ('minimum' in check && check.minimum === null))
      continue;
    return { words: `the ${name} check did not run`, remedy: `Get the ${name} check to run: ${check.summary}` };
  }
  return null;
}

/** A search for side effects that found nothing does not block. A difference that it found must be classified. */
function unsortedDifference({ behaviour, findings }: Ungated): Unjudged | null {
  const isUnsorted =
    behaviour?.status === 'interrupted' && behaviour.differences.some(({ ruling }) => ruling === 'unsorted');
  return isUnsorted || findings.some(isUnclassifiedTestFailure)
    ? { words: 'a change in behaviour was found but not judged', remedy: 'Run again.' }
    : null;
}

/** Warnings for a `fail-on` that probably does not do what its author meant. */
export function failOnWarnings({ 'fail-on': failOn, prove }: Pick<Settings, 'fail-on' | 'prove'>): string[] {
  return [
    failOn.includes('partial') &&
      !failOn.includes('missing') &&
      'fail-on lists partial but not missing, so a change that misses a core requirement passes. Write "missing, partial".',
    failOn.includes('regression') && !prove && 'fail-on lists regression, but only a run confirms one. Turn on prove.',
  ].filter((warning) => warning !== false);
}

/** The review of a run that judged nothing. If the settings could not be read, pass null to use the defaults. */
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

export function withNotices<T extends Ungated>(review: T, notices: string[]): T {
  return { ...review, notices: [...new Set([...notices, ...review.notices])] };
}

/** A broken link is `unknown` for that issue alone, so adding one cannot hide a failure on another. */
export function withUnreadIssues(review: Ungated, unread: UnreadIssue[]): Ungated {
  const notices = [...review.notices, ...unread.map(({ fault }) => fault.reason)];
  const broken = unread.filter(({ kind }) => kind === 'unreadable');
  const fault = broken[0]?.fault;
  const isWorst =
    fault && review.verdict !== 'missing' && (review.cause === null || review.cause === 'nothing-checkable');
  return {
    ...review,
    ...(isWorst && { verdict: 'unknown', reason: fault.reason, cause: fault.cause, suggested_follow_up: fault.remedy }),
    issues: [...review.issues, ...broken.map(unreadVerdict)],
    notices,
  };
}

function unreadVerdict({ ref, closes, fault: { cause, reason } }: UnreadIssue): IssueVerdict {
  return { ref, title: '', url: null, verdict: 'unknown', cause, reason, closes, sub_issues: null };
}
