import type { Behaviour } from '../../core/result/behaviour.js';
import { type Fault, haltsWork } from '../../core/result/causes.js';
import { type CheckName, type Checks, failingChecks } from '../../core/result/checks.js';
import type { Issue } from '../../core/result/issue.js';
import type { Waivable } from '../../core/result/records.js';
import { fingerprint, fullId, type Requirement, RULES } from '../../core/result/requirement.js';
import type { IssueVerdict, Outcome, Review } from '../../core/result/review.js';
import { applyScope, type DescriptionResult } from '../../stages/audit/description.js';
import { groupByFault } from '../../stages/audit/same-fault.js';
import { type DerivedVerdict, deriveVerdict, worstFirst } from '../../stages/audit/verdict.js';
import type { Cache } from './cache.js';
import { withholdFault, withholdFaults, withholdFindings, withholdRequirements } from './confidential.js';
import { type NumberedFindings, numberRegressions, regressionStep } from './regressions.js';
import type { Judgement, Listed, ReviewRequest } from './request.js';
import { applyWaivers, waivableRequirements } from './waivers.js';

/** A review before the gate has decided whether it passes. */
export type Ungated = Omit<Review, 'passed' | 'gate'>;
type Answer = Outcome & Pick<Review, 'version' | 'reason' | 'cause' | 'issues' | 'requirements'>;

/** What the stages found. */
export interface Found {
  listed: Listed;
  checks: Checks | null;
  judgement: Judgement;
  described: DescriptionResult;
}

export interface Decided extends Omit<NumberedFindings, 'waivable'> {
  answer: Answer;
  /** Unlike those in `answer`, these keep a private issue's text. */
  requirements: Requirement[];
  behaviour: Behaviour | null;
  /** What a maintainer can waive, with the open items first. */
  shown: Waivable[];
  history: Cache['history'];
  /** The description tried to defer a requirement that must stay in scope. */
  deferralRefused: boolean;
  /** Set when a requirement failed and the description, which may defer it, could not be read. */
  scopeFault: Fault | null;
}

/** Derives the verdicts from what was found and what people decided. It calls no model, so a waiver costs nothing. */
export function decide(request: ReviewRequest, { listed, checks, judgement, described }: Found): Decided {
  const { issues, change, state, mayDefer, waivers } = request;
  const statuses = finalStatuses(request, judgement.requirements, described);
  const { requirements, history } = markProgress(statuses, change.head.id, state.cache.history);
  const { waivable, ...numbered } = numberRegressions(judgement.findings, state.decisions.regressionNumbers, waivers);
  const compared = judgement.ran?.compared.behaviour ?? null;
  const { findings, behaviour } = withholdFindings({ findings: numbered.findings, behaviour: compared }, issues);

  const open = judgement.requirements.filter(({ status }) => status !== 'met').map(fullId);
  const failed = judgement.requirements.filter(({ status }) => status === 'unmet').map(fullId);
  const isSuspended = (each: Requirement) => each.status === 'not-examined' && failed.includes(fullId(each));
  const isOpen = ({ name }: Waivable) => Number(open.includes(name));
  return {
    ...numbered,
    findings,
    behaviour,
    answer: answerOf(
      issues,
      withholdRequirements(requirements, issues),
      withholdFaults(listed.faults, issues),
      checks,
      regressionStep(findings, behaviour),
    ),
    requirements,
    shown: [...waivable, ...waivableRequirements(listed.specLists).toSorted((a, b) => isOpen(b) - isOpen(a))],
    history,
    deferralRefused: described.ok && described.deferred.some((id) => open.includes(id) && !mayDefer(id)),
    scopeFault: !described.ok && requirements.some(isSuspended) ? withholdFault(described.fault, issues) : null,
  };
}

/** The statuses after deferrals and waivers. The verdict is derived from these. */
export function finalStatuses(
  { issues, waivers, mayDefer }: ReviewRequest,
  requirements: Requirement[],
  described: DescriptionResult,
): Requirement[] {
  const allowed = described.ok ? { ...described, deferred: described.deferred.filter(mayDefer) } : described;
  const judged = requirements.map(allowForPicture).map(allowForContradiction);
  return groupByFault(applyWaivers(applyScope(judged, issues, allowed), waivers));
}

/** No change can follow both passages, so neither reading nor running can decide it. */
function allowForContradiction(requirement: Requirement): Requirement {
  const { quote, contradicted_by: other, cause } = requirement;
  if (other === undefined || haltsWork(cause)) return requirement;
  return {
    ...requirement,
    status: 'needs-human',
    basis: 'read',
    explanation: `The issue contradicts itself. It says "${quote}", and also "${other}".`,
    evidence: requirement.evidence.filter(({ kind }) => kind === 'lines'),
    follow_up: null,
    cause: null,
  };
}

/** Code cannot confirm what a model saw in a picture. A requirement with no other source fails only by a run. */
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
  // A parent issue with no requirements of its own gets no verdict; its sub-issues do.
  const asking = issues.filter(
    ({ ref, heads }) => !heads || faults.has(ref) || requirements.some(({ issue }) => issue === ref),
  );
  const judged = (asking.length > 0 ? asking : issues).map((issue) => {
    const fault = faults.get(issue.ref);
    const own = requirements.filter((requirement) => requirement.issue === issue.ref);
    const derived: DerivedVerdict = fault ? { verdict: 'unknown', fault } : deriveVerdict(own);
    // Rules that all need a person must not turn the issue's own verdict into `unknown`.
    if (issue.ref === RULES && derived.fault?.cause === 'nothing-checkable')
      return { issue, verdict: 'partial' as const, fault: null };
    return { issue, ...derived };
  });
  // A set-up fault comes first whatever else was found, because someone has to fix it.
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

/** A step for each failing check, unless the first unmet requirement is already about that check. */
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
  if (manual?.contradicted_by !== undefined) return `Settle in the issue which passage holds for ${manual.id}.`;
  if (manual) return `Have a person check ${manual.id}: ${manual.text}`;
  return requirements.some(({ status }) => status === 'deferred') ? 'Keep the issue open for what is deferred.' : '';
}

function issueVerdict(
  { ref, title, url, link, confidential, subIssues, path, otherItems }: Issue,
  { verdict, fault }: DerivedVerdict,
): IssueVerdict {
  return {
    ref,
    title: confidential ? '' : title,
    url,
    verdict,
    cause: fault?.cause ?? null,
    reason: fault?.reason ?? null,
    closes: link === 'closes',
    ...(path && { path }),
    ...(otherItems ? { scope: 'items' } : link === 'part' && { scope: 'part' }),
    sub_issues: subIssues,
  };
}
