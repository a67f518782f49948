import type { Fault } from '../../core/result/review.js';
import { haltsWork } from '../../core/result/causes.js';
import { type Evidence, type Requirement, type Spec, fullId, RULES } from '../../core/result/requirement.js';

type StatusFields = Pick<Requirement, 'status' | 'basis' | 'explanation' | 'evidence'> & { nextStep?: string };

/** `spec` may be an earlier result. Nothing of that result is kept. */
export function judged(spec: Spec, { status, basis, explanation, evidence, nextStep }: StatusFields): Requirement {
  const { same_fault_as: _, edge_case: __, ...asked }: Spec & Partial<Requirement> = spec;
  const follow_up = status === 'unmet' ? nextStep || nextStepFor(spec, evidence) : null;
  return { ...asked, status, basis, explanation, evidence, follow_up, cause: null, waiver: null, was: null };
}

/** Sets or clears the mark of an edge case. */
export function withEdgeCase(requirement: Requirement, isEdgeCase: boolean): Requirement {
  const { edge_case: _, ...rest } = requirement;
  return isEdgeCase && requirement.status === 'unmet' ? { ...rest, edge_case: true } : rest;
}

/** What a model is told about `edge_case`. */
export const EDGE_CASE =
  '"edge_case" is true only if the thing is built and works for the issue\'s own examples and the ordinary use that it describes, and goes wrong just in a situation that the issue never mentions, such as a missing optional value, a second user or a very long list. It is false if anything that the issue names does not work.';

/** The next step where the judge wrote none, as when a run or a measurement made the finding. */
export function nextStepFor({ issue, id, kind, text }: Spec, evidence: Evidence[]): string {
  if (issue === RULES) return `Meet ${id}: ${text}`;
  const lines = evidence.filter((item) => item.kind === 'lines');
  const cited = lines.find(({ changed }) => changed) ?? lines[0];
  const place = cited && `${cited.path}${cited.quote && cited.side === 'head' ? `:${cited.start}` : ''}`;
  if (kind === 'constraint' && cited?.changed) return `Undo the change to ${place}, which breaks ${id}.`;
  const sentence = /[.!?]$/.test(text) ? text : `${text}.`;
  return `Meet ${id}: ${sentence}${place ? ` Start at ${place}.` : ''}`;
}

export function notExamined(spec: Spec, { cause, reason, remedy }: Fault): Requirement {
  return {
    ...judged(spec, { status: 'not-examined', basis: null, explanation: reason, evidence: [] }),
    follow_up: remedy,
    cause,
  };
}

/** The fault that left a requirement not examined. */
export function whyNotExamined({ cause, explanation, follow_up }: Requirement): Fault {
  return { cause: cause ?? 'unconfirmed', reason: explanation, remedy: follow_up ?? 'Run again.' };
}

export function wasRead({ basis }: Requirement): boolean {
  return basis === 'read' || basis === 'ran';
}

/** The fault that kept the model from judging anything, if any. Further questions would run into it too. */
export function outageIn(requirements: Requirement[]): Fault | null {
  const faulted = requirements.find(({ cause }) => haltsWork(cause));
  return faulted && !requirements.some(wasRead) ? whyNotExamined(faulted) : null;
}

export function hasEvidence(requirement: Requirement, kind: Evidence['kind']): boolean {
  return requirement.evidence.some((evidence) => evidence.kind === kind);
}

/** Whether a requirement is unmet only because something was not found, with no faulty line to point at. */
export function restsOnAbsence(requirement: Requirement): boolean {
  const goesWrong = hasEvidence(requirement, 'counterexample') || requirement.kind === 'constraint';
  const shown = goesWrong && hasEvidence(requirement, 'lines') && !hasEvidence(requirement, 'search');
  return requirement.status === 'unmet' && !shown;
}

/** A constraint, or a rule that was met because of which files changed. Any changed file can break it. */
export function appliesToEveryFile(requirement: Requirement): boolean {
  return requirement.kind === 'constraint' || hasEvidence(requirement, 'changed-files');
}

/** The remedy where no retry or setting would help. */
export function askMaintainer({ id }: Spec, opening?: 'Or'): string {
  return `${opening ? 'Or have' : 'Have'} a maintainer check ${id} and waive it.`;
}

export interface Labels {
  of(spec: Spec): string;
  /** Whether an id in a model's reply means this requirement. */
  means(id: string, spec: Spec): boolean;
}

/** How a prompt names requirements: `R1`, or `#42/R1` when there are several issues. */
export function labelsFor(specs: Spec[]): Labels {
  const of = new Set(specs.map(({ issue }) => issue)).size > 1 ? fullId : ({ id }: Spec) => id;
  return {
    of,
    means: (id, spec) => [of(spec), fullId(spec)].some((label) => label.toLowerCase() === id.trim().toLowerCase()),
  };
}

export function isSetAside({ status }: Requirement): boolean {
  return status === 'waived' || status === 'deferred';
}
