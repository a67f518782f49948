import { CONFIDENTIAL_NOTICE, isConfidential } from '../gate/confidential.js';
import type { Decision } from '../gate/decide.js';
import { findWeakenedChecks } from '../guards/weakened-checks.js';
import type { Review } from '../result.js';
import type { Checks } from '../result/checks.js';
import type { Cache } from '../state/cache.js';
import type { Examined } from './examine.js';
import type { Context } from './request.js';
import type { KeyedDescription } from './scope.js';
import { type FixedSpecs, rememberSpecs } from './specs.js';

export interface Reviewed {
  review: Review;
  /** For the next run. It may hold a private issue's text, which `review` never does. */
  memory: Cache;
}

interface Results extends Pick<Cache, 'history' | 'repaired'> {
  fixed: FixedSpecs;
  checks: Checks | null;
  examined: Examined;
  described: KeyedDescription;
  decision: Decision;
}

/** Sorts what the stages found into what is shown and what is remembered. */
export function conclude(context: Context, results: Results): Reviewed {
  return { review: reviewOf(context, results), memory: memoryOf(context, results) };
}

function reviewOf(context: Context, results: Results): Review {
  const { issues, change, services, gatePaths } = context;
  const { fixed, checks, examined, described, decision, repaired } = results;
  const { judged, proof, reused } = examined;
  const observed = [...judged.findings, ...(described.ok ? described.claims : [])];
  const confidential = isConfidential(issues);
  return {
    ...decision,
    findings: [...(confidential ? [] : observed), ...findWeakenedChecks(change.files, gatePaths)],
    checks,
    proof: confidential ? null : proof,
    repair: repaired?.repair ?? null,
    change: { base: change.baseCommit, head: change.headCommit, files: change.files.length, not_read: judged.notRead },
    notices: [
      ...context.notices,
      ...fixed.entries.flatMap(({ notices }) => notices),
      ...(confidential ? [CONFIDENTIAL_NOTICE] : []),
      ...(described.ok ? [] : [`The description was not checked.${confidential ? '' : ` ${described.fault.reason}`}`]),
      ...services.notices(),
    ],
    reused,
    usage: services.models.usage(),
  };
}

function memoryOf({ memory }: Context, { fixed, examined, described, decision, repaired, history }: Results): Cache {
  return {
    specs: rememberSpecs(fixed, memory.specs, decision.verdict),
    judged: examined.judged,
    proved: examined.proved,
    described: described.ok ? { key: described.key, deferred: described.deferred, claims: described.claims } : null,
    repaired,
    history,
  };
}
