import { applyScope, type Described } from '../../stages/audit/description.js';
import { type Derived, deriveVerdict, worstFirst } from '../../stages/audit/verdict.js';
import type { IssueVerdict, Outcome, Review } from '../../core/result/review.js';
import type { Behaviour } from '../../core/result/behaviour.js';
import type { Fault } from '../../core/result/causes.js';
import { type CheckName, type Checks, failingChecks } from '../../core/result/checks.js';
import { fullId, type Requirement, RULES, fingerprint } from '../../core/result/requirement.js';
import type { Cache } from './cache.js';
import { applyWaivers } from './decisions.js';
import type { Issue } from '../../core/result/issue.js';
import { withholdFindings, withholdFaults, withholdRequirements } from './confidential.js';
import { type Numbered, numberRegressions, regressionStep } from './regressions.js';
import type { Examined, ReviewRequest } from './request.js';

export type Ungated = Omit<Review, 'passed'>;
type Answer = Outcome & Pick<Review, 'version' | 'reason' | 'cause' | 'issues' | 'requirements'>;

export interface Decided extends Numbered {
  behaviour: Behaviour | null;
  answer: Answer;
  /** With a private issue's text, unlike those of `answer`. */
  requirements: Requirement[];
  history: Cache['history'];
  narrowed: boolean;
}

/** The verdicts, from what was found and what people decided. It is pure, so a waiver costs nothing. */
export function decide(request: ReviewRequest, { listed, measured, judged, described }: Examined): Decided {
  const { issues, change, state, mayDefer } = request;
  const statuses = statusesOf(request, judged.requirements, described);
  const { requirements, history } = markProgress(statuses, change.head.id, state.cache.history);
  const shown = withholdRequirements(requirements, issues);
  const open = judged.requirements.filter(({ status }) => status !== 'met').map(fullId);
  const numbered = numberRegressions(judged.findings, state.decisions.regressions, request.waivers);
  const { findings, behaviour } = withholdFindings({ ...numbered, behaviour: judged.behaviour }, issues);
  const step = regressionStep(findings, behaviour);
  return {
    ...numbered,
    findings,
    behaviour,
    answer: answerOf(issues, shown, withholdFaults(listed.faults, issues), measured.checks, step),
    requirements,
    history,
    narrowed: described.ok && described.deferred.some((id) => open.includes(id) && !mayDefer(id)),
  };
}

/** The statuses that a verdict is derived from. */
export function statusesOf(
  { issues, waivers, mayDefer }: ReviewRequest,
  requirements: Requirement[],
  described: Described,
): Requirement[] {
  const allowed = described.ok ? { ...described, deferred: described.deferred.filter(mayDefer) } : described;
  return applyWaivers(applyScope(requirements.map(allowForPicture), issues, allowed), waivers);
}

/** No code can confirm what a model saw in a picture, so that fails a change only once a run has shown it. */
function allowForPicture(requirement: Requirement): Requirement {
  const { picture, status, basis, explanation } = requirement;
  if (picture === undefined || status !== 'unmet' || basis === 'ran') return requirement;
  return {
    ...requirement,
    status: 'needs-human',
    explanation: `It seems unmet, but only a picture asks for it. ${explanation}`,
    follow_up: null,
  };
}

function answerOf(
  issues: Issue[],
  requirements: Requirement[],
  faults: Map<string, Fault>,
  checks: Checks | null,
  forRegressions: string,
): Answer {
  // A parent that asks for nothing itself has its answer in its sub-issues.
  const asking = issues.filter(
    ({ ref, heads }) => !heads || faults.has(ref) || requirements.some(({ issue }) => issue === ref),
  );
  const judged = (asking.length > 0 ? asking : issues).map((issue) => {
    const fault = faults.get(issue.ref);
    const own = requirements.filter((requirement) => requirement.issue === issue.ref);
    const derived: Derived = fault ? { verdict: 'unknown', fault } : deriveVerdict(own);
    // Rules that wait for a person do not undo what the issue's own audit found.
    if (issue.ref === RULES && derived.fault?.cause === 'nothing-checkable')
      return { issue, verdict: 'partial' as const, fault: null };
    return { issue, ...derived };
  });
  // A fault in the set-up is the headline whatever else was found, since someone has to cure it.
  const worst = judged.find(({ fault }) => fault?.cause === 'setup') ?? worstFirst(judged)[0];
  const unmet = requirements
    .filter(({ status }) => status === 'unmet')
    .toSorted((a, b) => Number(b.core) - Number(a.core));
  const steps = [worst?.fault?.remedy ?? nextStep(unmet, requirements), forRegressions, ...checkSteps(checks, unmet)];
  return {
    verdict: worst?.verdict ?? 'unknown',
    missing_items: unmet.map(({ issue, text }) => (issues.length > 1 ? `${issue}: ${text}` : text)),
    suggested_follow_up: steps.filter(Boolean).join(' '),
    version: 1,
    reason: worst?.fault?.reason ?? null,
    cause: worst?.fault?.cause ?? null,
    issues: judged.map(({ issue, ...derived }) => issueVerdict(issue, derived)),
    requirements,
  };
}

/** For the failing checks that the first step is not already about. */
function checkSteps(checks: Checks | null, [first]: Requirement[]): string[] {
  const isCovered = (name: CheckName) => first?.evidence.some((each) => each.kind === 'check' && each.check === name);
  return failingChecks(checks)
    .filter(({ name }) => !isCovered(name))
    .map(({ step }) => step);
}

/** Marks what became met or unmet with the latest push. A re-run on the same tree shows the same. */
function markProgress(
  requirements: Requirement[],
  tree: string,
  earlier: Cache['history'],
): { requirements: Requirement[]; history: Cache['history'] } {
  const before = (earlier?.tree === tree ? earlier.before : { ...earlier?.before, ...earlier?.now }) ?? {};
  const isSettled = ({ status }: Requirement) => status === 'met' || status === 'unmet';
  const current = new Set(requirements.map(fingerprint));
  return {
    requirements: requirements.map((requirement) => {
      const was = before[fingerprint(requirement)];
      return was && was !== requirement.status && isSettled(requirement) ? { ...requirement, was } : requirement;
    }),
    history: {
      tree,
      now: Object.fromEntries(
        requirements.filter(isSettled).map((requirement) => [fingerprint(requirement), requirement.status]),
      ),
      before: Object.fromEntries(Object.entries(before).filter(([key]) => current.has(key))),
    },
  };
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
