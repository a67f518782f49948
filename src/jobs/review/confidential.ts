import type { Cause, Fault } from '../../core/result/review.js';
import type { Behaviour } from '../../core/result/behaviour.js';
import { type Finding, isFromExistingTest, type Evidence, type Requirement } from '../../core/result/requirement.js';
import type { Issue } from '../../core/result/issue.js';

// A model that has read a private issue could repeat it in any sentence, even one about another issue.

const WITHHELD = 'A requirement of a private issue';

/** These replace the reasons that could quote a model or its server. */
const PLAIN_REASONS: Partial<Record<Cause, string>> = {
  unconfirmed: 'The evidence did not settle it.',
  model: 'The model gave no usable answer.',
  timeout: "The run's time ran out.",
  'too-large': 'It could not be judged within the limits.',
};

export const CONFIDENTIAL_NOTICE =
  "A linked issue is private, so its text, the model's explanations, probes and patches are left out. Set quote-private-issues to show them.";

export function isConfidential(issues: Issue[]): boolean {
  return issues.some(({ confidential }) => confidential);
}

/** If an issue is private, leaves only what code copied from this repository. */
export function withholdRequirements(requirements: Requirement[], issues: Issue[]): Requirement[] {
  if (!isConfidential(issues)) return requirements;
  return requirements.map((requirement) => {
    const { issue, id, status, basis, cause, explanation, evidence } = requirement;
    const secret = issues.some(({ ref, confidential }) => confidential && ref === issue);
    return {
      ...requirement,
      ...(secret && { text: WITHHELD, quote: '', amendment: null }),
      ...(secret && requirement.picture !== undefined && { picture: '' }),
      ...(secret && requirement.contradicted_by !== undefined && { contradicted_by: '' }),
      explanation: cause ? (PLAIN_REASONS[cause] ?? explanation) : basis || status === 'waived' ? '' : explanation,
      evidence: evidence.filter(isFromRepository),
      ...(status === 'unmet' && { follow_up: `Meet ${id} of ${issue}.` }),
    };
  });
}

/** If an issue is private, keeps only the regressions, since they may block, and shows only their location. */
export function withholdFindings(
  found: { findings: Finding[]; behaviour: Behaviour | null },
  issues: Issue[],
): { findings: Finding[]; behaviour: Behaviour | null } {
  if (!isConfidential(issues)) return found;
  const findings = found.findings
    .filter(({ kind }) => kind === 'regression')
    .map(
      (finding): Finding => ({
        ...finding,
        follow_up: undefined,
        summary: isFromExistingTest(finding)
          ? finding.summary
          : 'Something that worked before the change now goes wrong.',
        evidence: finding.evidence.filter(isFromRepository),
      }),
    );
  return {
    findings,
    behaviour: found.behaviour && { ...found.behaviour, reason: null, differences: [], script: null },
  };
}

/** For a fault that came from a question about these issues. */
export function withholdFault(fault: Fault, issues: Issue[]): Fault {
  return isConfidential(issues) ? { ...fault, reason: PLAIN_REASONS[fault.cause] ?? fault.reason } : fault;
}

/** `faults` are by ref. Each came from a question about that issue alone. */
export function withholdFaults(faults: Map<string, Fault>, issues: Issue[]): Map<string, Fault> {
  const named = (ref: string) => issues.filter((issue) => issue.ref === ref);
  return new Map([...faults].map(([ref, fault]) => [ref, withholdFault(fault, named(ref))]));
}

function isFromRepository({ kind }: Evidence): boolean {
  return kind === 'lines' || kind === 'changed-files' || kind === 'check' || kind === 'test';
}
