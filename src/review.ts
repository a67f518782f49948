import { afterControl } from './audit/control.js';
import { CONFIDENTIAL_NOTICE, withhold } from './gate/confidential.js';
import { decide, unaudited } from './gate/decide.js';
import { markProgress } from './gate/history.js';
import { type Memory, NO_MEMORY } from './gate/memory.js';
import { findWeakenedChecks } from './guards/weakened-checks.js';
import type { Review } from './result.js';
import { examine, examineDescription, standing } from './review/examine.js';
import { proposeRepair } from './review/propose.js';
import type { Context, ReviewRequest } from './review/request.js';
import { fixSpecs, rememberSpecs } from './review/specs.js';
import { redactAll } from './text/redact.js';

export interface Reviewed {
  review: Review;
  /** For the next run. It may hold a private issue's text, which `review` never does. */
  memory: Memory;
}

/** Measure, audit, prove, repair. Whatever goes wrong, the answer is a Review. */
export async function review(request: ReviewRequest): Promise<Reviewed> {
  const { models, today } = request.services;
  const services = { ...request.services, models: { ...models, asker: afterControl(models.asker, today) } };
  const context: Context = { memory: NO_MEMORY, waivers: [], notices: [], gatePaths: [], ...request, services };
  const { settings, memory } = context;
  const reviewed = await runStages(context).catch((error: Error) => {
    const fault = {
      cause: 'internal',
      reason: `issuegate failed: ${error.message}`,
      remedy: 'Run again, and report it if it recurs.',
    } as const;
    return { review: unaudited(fault, settings, services.models.usage()), memory };
  });
  return redactAll(reviewed, services.redact);
}

async function runStages(context: Context): Promise<Reviewed> {
  const { issues, change, settings, services, memory } = context;
  const confidential = issues.some((issue) => issue.confidential);

  // Before the checks, so that a wrong key shows in seconds rather than after the test suite.
  const fixed = await fixSpecs(context);
  const usable = ![...fixed.faults.values()].some(({ cause }) => cause === 'setup');
  if (usable && services.meter) services.progress('Running the checks');
  const checks = (usable && (await services.meter?.compare(change.base, change.head))) || null;

  const examined = await examine(context, fixed, checks);
  const { judged, proof, proved, reused } = examined;
  const described = await examineDescription(context, examined, checks);
  const { requirements, history } = markProgress(
    standing(context, judged.requirements, described),
    change.head.id,
    memory.history,
  );
  const shown = confidential ? requirements.map((requirement) => withhold(requirement, issues)) : requirements;
  const decision = decide(issues, shown, fixed.faults, settings);

  const basis = { findingsKey: judged.key, requirements, checks, probes: proof?.probes ?? [] };
  const repaired =
    settings.repair && decision.cause !== 'setup' && !confidential ? await proposeRepair(context, basis) : null;

  const observed = confidential ? [] : [...judged.findings, ...(described.ok ? described.claims : [])];
  return {
    review: {
      ...decision,
      findings: [...observed, ...findWeakenedChecks(change.files, context.gatePaths)],
      checks,
      proof: confidential ? null : proof,
      repair: repaired?.repair ?? null,
      change: {
        base: change.baseCommit,
        head: change.headCommit,
        files: change.files.length,
        not_read: judged.notRead,
      },
      notices: [
        ...context.notices,
        ...fixed.entries.flatMap(({ notices }) => notices),
        ...(confidential ? [CONFIDENTIAL_NOTICE] : []),
        ...(described.ok ? [] : [`The description was not checked. ${described.fault.reason}`]),
        ...services.notices(),
      ],
      reused,
      usage: services.models.usage(),
    },
    memory: {
      specs: rememberSpecs(fixed, memory.specs, decision.verdict),
      judged,
      proved,
      described: described.ok ? { key: described.key, deferred: described.deferred, claims: described.claims } : null,
      repaired,
      history,
    },
  };
}
