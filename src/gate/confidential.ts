import type { Issue } from '../issue/issue.js';
import type { Evidence, Requirement } from '../result.js';

const WITHHELD = 'A requirement of a private issue';

export const CONFIDENTIAL_NOTICE =
  "A linked issue is private, so its text, the model's explanations, probes and patches are left out. Set quote-private-issues to show them.";

/**
 * Leaves only what code copied from this repository. A model that has read the private issue
 * could repeat it in any sentence, even one about another issue.
 */
export function withhold(requirement: Requirement, issues: Issue[]): Requirement {
  const secret = issues.some(({ ref, confidential }) => confidential && ref === requirement.issue);
  const text = secret ? WITHHELD : requirement.text;
  const unconfirmed = requirement.cause === 'unconfirmed';
  return {
    ...requirement,
    text,
    quote: secret ? '' : requirement.quote,
    amendment: secret ? null : requirement.amendment,
    explanation: unconfirmed ? 'The evidence did not settle it.' : requirement.basis ? '' : requirement.explanation,
    evidence: requirement.evidence.filter(isFromRepository),
    follow_up:
      requirement.status === 'unmet' ? `Meet ${requirement.id} of ${requirement.issue}.` : requirement.follow_up,
  };
}

function isFromRepository({ kind }: Evidence): boolean {
  return kind === 'lines' || kind === 'changed-files' || kind === 'check' || kind === 'test';
}
