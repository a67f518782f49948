import { type Derived, deriveVerdict, worstFirst } from '../audit/verdict.js';
import type { Issue } from '../issue/issue.js';
import type { Fault, IssueVerdict, Outcome, Review, Usage } from '../result.js';
import type { Requirement } from '../result/requirement.js';
import type { Settings } from '../settings/settings.js';

type GateSettings = Pick<Settings, 'fail-on' | 'no-issue'>;
export type Decision = Outcome & Pick<Review, 'version' | 'reason' | 'cause' | 'passed' | 'issues' | 'requirements'>;

const NO_USAGE: Usage = { model: null, calls: 0, input_tokens: 0, output_tokens: 0, cost: 0, seconds: 0 };

/** The verdicts and the gate's answer. `faults` holds, by ref, the issues whose requirements could not be fixed. */
export function decide(
  issues: Issue[],
  requirements: Requirement[],
  faults: Map<string, Fault>,
  settings: GateSettings,
): Decision {
  const judged = issues.map((issue) => {
    const own = requirements.filter((requirement) => requirement.issue === issue.ref);
    const fault = faults.get(issue.ref);
    const derived: Derived = fault ? { verdict: 'unknown', fault } : deriveVerdict(own);
    return { issue, own, ...derived };
  });
  // A fault in the set-up is the headline whatever else was found, since someone has to cure it.
  const worst = judged.find(({ fault }) => fault?.cause === 'setup') ?? worstFirst(judged)[0];
  const unmet = requirements
    .filter(({ status }) => status === 'unmet')
    .toSorted((a, b) => Number(b.core) - Number(a.core));

  return {
    verdict: worst?.verdict ?? 'unknown',
    missing_items: unmet.map(({ issue, text }) => (issues.length > 1 ? `${issue}: ${text}` : text)),
    suggested_follow_up: worst?.fault?.remedy ?? nextStep(unmet, requirements),
    version: 1,
    reason: worst?.fault?.reason ?? null,
    cause: worst?.fault?.cause ?? null,
    passed: judged.every(({ own, ...derived }) => onlyWaits(own) || passes(derived, settings)),
    issues: judged.map(({ issue, ...derived }) => issueVerdict(issue, derived)),
    requirements,
  };
}

/** The Review of a run that never reached a judgement. Null `settings` could not be read, so the defaults hold. */
export function unaudited(fault: Fault, settings: GateSettings | null, usage: Usage = NO_USAGE): Review {
  return {
    verdict: 'unknown',
    missing_items: [],
    suggested_follow_up: fault.remedy,
    version: 1,
    reason: fault.reason,
    cause: fault.cause,
    passed: passes({ verdict: 'unknown', fault }, settings ?? { 'fail-on': ['missing'], 'no-issue': 'skip' }),
    issues: [],
    requirements: [],
    findings: [],
    checks: null,
    proof: null,
    repair: null,
    change: null,
    notices: [],
    reused: false,
    usage,
  };
}

export function exitCodeOf(review: Review): 0 | 1 | 2 {
  if (review.cause === 'setup') return 2;
  return review.passed ? 0 : 1;
}

function passes({ verdict, fault }: Derived, settings: GateSettings): boolean {
  const failOn: string[] = settings['fail-on'];
  switch (fault?.cause) {
    case 'setup':
      return false;
    case 'skipped':
    case 'overridden':
      return true;
    case 'no-issue':
      return settings['no-issue'] !== 'fail';
    default:
      return !failOn.includes(verdict) && !(fault?.cause === 'too-large' && failOn.includes('too-large'));
  }
}

/** What needs a person or is deferred never blocks by itself. */
function onlyWaits(requirements: Requirement[]): boolean {
  return requirements.length > 0 && requirements.every(({ status }) => status !== 'unmet' && status !== 'not-examined');
}

function nextStep(unmet: Requirement[], requirements: Requirement[]): string {
  if (unmet[0]) return unmet[0].follow_up ?? `Meet ${unmet[0].id}: ${unmet[0].text}`;
  const manual = requirements.find(({ status }) => status === 'needs-human');
  if (manual) return `Have a person check ${manual.id}: ${manual.text}`;
  return requirements.some(({ status }) => status === 'deferred') ? 'Keep the issue open for what is deferred.' : '';
}

function issueVerdict(
  { ref, title, url, link, confidential, subIssues }: Issue,
  { verdict, fault }: Derived,
): IssueVerdict {
  return {
    ref,
    title: confidential ? '' : title,
    url,
    verdict,
    cause: fault?.cause ?? null,
    reason: fault?.reason ?? null,
    closes: link === 'closes',
    sub_issues: subIssues,
  };
}
