import type { Review, Verdict } from '../result/review.js';
import { CAUSES } from '../result/causes.js';
import { failingChecks } from '../result/checks.js';
import { type Requirement, type Status, RULES } from '../result/requirement.js';
import { clipEnd, count } from '../text/clip.js';
import { logSafe } from '../text/invisible.js';
import { regressionTally } from './behaviour.js';
import { type Mark, present } from './document.js';

const MAX_STATUS_DESCRIPTION = 140;

type IssueNamer = (ref: string, url: string | null) => string;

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

export function standingOf({ verdict, cause }: Pick<Review, 'verdict' | 'cause'>): Standing {
  if (cause === 'skipped') return { mark: 'skipped', word: 'Skipped' };
  if (cause === 'overridden') return { mark: 'overridden', word: 'Overridden' };
  return STANDINGS[verdict];
}

/** The commit status's description: plain text. */
export function headline(review: Review): string {
  const { word } = standingOf(review);
  const line = review.gate.reason
    ? `Blocked: ${review.gate.reason}`
    : review.reason
      ? `${[word, ...regressionTally(review)].join(', ')}: ${review.reason}`
      : verdictLine(review, (ref) => ref);
  // GitHub refuses a description with characters outside the Basic Multilingual Plane.
  const plain = line.replace(/[\ud800-\udfff]/g, '').replace(/\s+/g, ' ');
  return clipEnd(logSafe(plain).trim(), MAX_STATUS_DESCRIPTION);
}

/** The answer in our own words, but for the issue's name. */
export function verdictLine(review: Review, name: IssueNamer): string {
  const { word } = standingOf(review);
  const { issues, requirements, cause } = review;
  if (requirements.every(({ status }) => status === 'not-examined')) {
    return [present([word, cause && CAUSES[cause].words]).join(': '), ...regressionTally(review)].join(', ');
  }
  const failing = failingChecks(review.checks)
    .map(({ words }) => `; ${words}`)
    .join('');
  const subject = subjectOf(issues, name);
  return `${word}${review.verdict === 'unknown' ? ' in full' : ''}: ${[tally(requirements, subject), ...regressionTally(review)].join(', ')}${failing}`;
}

/** The standing rules are judged as an issue, but nobody would count them as one. */
function subjectOf(issues: Review['issues'], name: IssueNamer): string {
  const linked = issues.filter(({ ref }) => ref !== RULES);
  const [first] = linked;
  if (!first) return ' of the rules';
  const rules = linked.length < issues.length ? ' and the rules' : '';
  return linked.length > 1
    ? ` in ${count(linked.length, 'issue')}${rules}`
    : ` of ${name(first.ref, first.url)}${rules}`;
}

export function tally(requirements: Requirement[], subject = ''): string {
  const having = (status: Status) => requirements.filter((requirement) => requirement.status === status).length;
  const also = (status: Status, words: string) => having(status) > 0 && `${having(status)} ${words}`;
  return present([
    `${having('met')} of ${count(requirements.length, 'requirement')}${subject} met`,
    also('waived', 'waived'),
    also('deferred', 'deferred'),
    also('needs-human', having('needs-human') === 1 ? 'needs a person' : 'need a person'),
    also('not-examined', 'not examined'),
  ]).join(', ');
}
