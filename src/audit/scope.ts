import type { Issue } from '../issue/issue.js';
import { fullId } from '../result/requirement.js';
import type { Requirement } from '../result.js';
import type { Described } from './description.js';
import { judged, notExamined } from './requirement.js';

/** Sets aside what a pull request that is one part of an issue leaves for later. */
export function applyScope(requirements: Requirement[], issues: Issue[], described: Described): Requirement[] {
  return issues.flatMap(({ ref, link }) => {
    const own = requirements.filter(({ issue }) => issue === ref);
    if (link !== 'part') return own;
    // Without the scope, an unmet requirement may be one that was left out on purpose.
    if (!described.ok)
      return own.map((requirement) =>
        requirement.status === 'unmet' ? notExamined(requirement, described.fault) : requirement,
      );
    return withCore(
      own.map((requirement) =>
        requirement.status !== 'met' && described.deferred.includes(fullId(requirement))
          ? defer(requirement)
          : requirement,
      ),
      described.deferred,
    );
  });
}

function defer(requirement: Requirement): Requirement {
  return judged(requirement, {
    status: 'deferred',
    basis: null,
    explanation: 'The pull request leaves this for later.',
    evidence: [],
  });
}

/** If the issue's core is left for later, the first requirement of this part becomes the reason it exists. */
function withCore(requirements: Requirement[], deferred: string[]): Requirement[] {
  const taken = requirements.filter((requirement) => !deferred.includes(fullId(requirement)));
  if (taken.some(({ core }) => core)) return requirements;
  const first = taken.find(({ kind }) => kind === 'behaviour') ?? taken[0];
  return requirements.map((requirement) => (requirement === first ? { ...requirement, core: true } : requirement));
}
