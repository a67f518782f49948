import type { Requirement } from '../result/requirement.js';
import type { Cache } from '../state/cache.js';
import { fingerprint } from './waivers.js';

/** Marks what became met or unmet with the latest push. A re-run on the same tree shows the same. */
export function markProgress(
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
