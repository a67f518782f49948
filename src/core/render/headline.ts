// The first line of the comment, which is also the commit status's description.
import { stillWrongIn } from '../result/behaviour.js';
import { CAUSES } from '../result/causes.js';
import { failingChecks } from '../result/checks.js';
import { isConfirmedRegression, type Requirement, RULES, type Status } from '../result/requirement.js';
import type { Review, Verdict } from '../result/review.js';
import { clipEnd, count } from '../text/clip.js';
import { logSafe } from '../text/invisible.js';
import { behaviourTally } from './behaviour.js';
import { type Mark, type Pen, present, sentenceList } from './document.js';

const MAX_STATUS_DESCRIPTION = 140;

interface Standing {
  mark: Mark;
  word: string;
}

const STANDINGS: Record<Verdict, Standing> = {
  satisfied: { mark: 'met', word: 'Satisfied' },
  partial: { mark: 'partial', word: 'Partial' },
  missing: { mark: 'unmet', word: 'Missing' },
  unknown: { mark: 'not-examined', word: 'Not audited' },
};

/** What is said of one requirement and of several, most urgent first. */
const OPEN_STATUSES: [Status, string, string][] = [
  ['unmet', 'is not met', 'are not met'],
  ['not-examined', 'was not examined', 'were not examined'],
  ['needs-human', 'needs a person', 'need a person'],
  ['deferred', 'is left for later', 'are left for later'],
  ['waived', 'is waived', 'are waived'],
];

export function standingOf({ verdict, cause }: Pick<Review, 'verdict' | 'cause'>): Standing {
  if (cause === 'skipped') return { mark: 'skipped', word: 'Skipped' };
  if (cause === 'overridden') return { mark: 'overridden', word: 'Overridden' };
  return STANDINGS[verdict];
}

/** A tick is only for a change that can merge and has nothing wrong with it. */
export function markOf(review: Review): Mark {
  const { mark } = standingOf(review);
  if (!review.passed) return mark === 'not-examined' ? mark : 'unmet';
  const hasRegression = review.findings.some(({ kind, waiver }) => kind === 'regression' && !waiver);
  const isMarred =
    hasRegression || failingChecks(review.checks).length > 0 || stillWrongIn(review.behaviour).length > 0;
  return mark === 'unmet' || (mark === 'met' && isMarred) ? 'partial' : mark;
}

/** The first line as plain text, with the full reason if nothing was judged. */
export function headline(review: Review): string {
  const line = firstLine(review, { issue: String, prose: String }, review.gate.reason ? null : review.reason);
  // GitHub refuses a description with characters outside the Basic Multilingual Plane.
  const plain = line.replace(/[\ud800-\udfff]/g, '').replace(/\s+/g, ' ');
  return clipEnd(logSafe(plain).trim(), MAX_STATUS_DESCRIPTION);
}

/** Says whether the change can merge, and what is wrong. `reason` replaces the few words for why it was not judged. */
export function firstLine(review: Review, pen: Pick<Pen, 'issue' | 'prose'>, reason: string | null = null): string {
  const { verdict, cause, passed, gate, requirements, issues } = review;
  const hasJudged = requirements.some(({ status }) => status !== 'not-examined');
  const merge = gate.unchanged ? 'status not changed' : passed ? 'can merge' : 'merge blocked';
  const aboutRequirements = hasJudged ? requirementClauses(requirements, subjectOf(issues, pen.issue)) : [];
  const others = [...brokenThings(review), ...behaviourTally(review)];
  const whole = others.length === 0 ? reason : null;
  const unjudged = hasJudged && cause !== 'no-issue' ? null : (whole ?? (cause && CAUSES[cause].words));
  const why = pen.prose(gate.reason ?? unjudged ?? '');

  // A line that blocks never starts with "Satisfied".
  if (verdict === 'satisfied' && !passed) {
    const problems = sentenceList(present([why, ...others])) || 'the gate fails';
    return `${gate.unchanged ? 'Fails, status not changed' : 'Merge blocked'}: ${problems}, although ${aboutRequirements.join('')}`;
  }
  const word = `${standingOf(review).word}${verdict === 'unknown' && hasJudged ? ' in full' : ''}`;
  const said =
    verdict === 'satisfied' && others.length > 0
      ? `${aboutRequirements.join('')}, but ${sentenceList(others)}`
      : sentenceList(present([why, ...aboutRequirements, ...others]));
  return present([`${word}, ${merge}`, said]).join(': ');
}

function requirementClauses(requirements: Requirement[], subject: string): string[] {
  const total = requirements.length;
  const groups = OPEN_STATUSES.map(([status, one, many]) => {
    const { length } = requirements.filter((requirement) => requirement.status === status);
    return { length, words: length === 1 ? one : many };
  }).filter(({ length }) => length > 0);
  const share = (number: number) => {
    if (total === 1) return `the requirement${subject}`;
    return `${number === total ? (total === 2 ? 'both' : `all ${total}`) : `${number} of ${total}`} requirements${subject}`;
  };
  if (groups.length === 0) return [`${share(total)} ${total === 1 ? 'is' : 'are'} met`];
  return groups.map(({ length, words }, index) => `${index === 0 ? share(length) : length} ${words}`);
}

function brokenThings({ findings, checks }: Review): string[] {
  const { length } = findings.filter(isConfirmedRegression);
  return present([length > 0 && `${count(length, 'thing')} broke`, ...failingChecks(checks).map(({ words }) => words)]);
}

/** The standing rules are judged as an issue, but nobody would count them as one. */
function subjectOf(issues: Review['issues'], name: Pen['issue']): string {
  const linked = issues.filter(({ ref }) => ref !== RULES);
  const [first] = linked;
  if (!first) return ' of the rules';
  const rules = linked.length < issues.length ? ' and the rules' : '';
  return linked.length > 1
    ? ` in ${count(linked.length, 'issue')}${rules}`
    : ` of ${name(first.ref, first.url)}${rules}`;
}

export function tally(requirements: Requirement[]): string {
  return sentenceList(requirementClauses(requirements, ''));
}
