import { issueKey } from '../issue/issue.js';
import { fixRequirements } from '../issue/requirements.js';
import type { Fault, Verdict } from '../result.js';
import type { Spec } from '../result/requirement.js';
import type { Cache } from '../state/cache.js';
import { redactAll } from '../text/redact.js';
import type { Context } from './request.js';

export interface FixedSpecs {
  specs: Spec[];
  entries: Cache['specs'];
  /** By ref, the issues whose requirements could not be fixed. */
  faults: Map<string, Fault>;
}

/** Each issue's requirements: remembered until the issue changes, else asked for without showing the change. */
export async function fixSpecs({ issues, memory, services }: Context): Promise<FixedSpecs> {
  const entries: Cache['specs'] = [];
  const faults = new Map<string, Fault>();
  for (const issue of issues) {
    const earlier = memory.specs.find((entry) => entry.issue === issue.ref);
    const key = issueKey(issue);
    if (earlier && (issue.pinned || earlier.key === key)) {
      entries.push(earlier);
      continue;
    }
    services.progress(`Reading the requirements of ${issue.ref}`);
    const fixed = await fixRequirements(issue, earlier?.specs ?? [], services.models.asker);
    // Redacted now, since they are remembered so and must give the same key next time.
    if (fixed.ok)
      entries.push(redactAll({ issue: issue.ref, key, specs: fixed.specs, notices: fixed.notices }, services.redact));
    else faults.set(issue.ref, fixed.fault);
  }
  return { specs: entries.flatMap(({ specs }) => specs), entries, faults };
}

/** A fault keeps the earlier entry, for its ids. Finding no requirement is kept only if the verdict is not `unknown`. */
export function rememberSpecs(
  { entries, faults }: FixedSpecs,
  earlier: Cache['specs'],
  verdict: Verdict,
): Cache['specs'] {
  const kept = entries.filter(({ specs }) => specs.length > 0 || verdict !== 'unknown');
  return [...kept, ...earlier.filter(({ issue }) => faults.has(issue))];
}
