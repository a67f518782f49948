import { afterControl } from './audit/control.js';
import { withholdRequirements, withholdFaults } from './gate/confidential.js';
import { decide, unaudited } from './gate/decide.js';
import { markProgress } from './gate/history.js';
import type { Fault } from './result.js';
import type { Checks } from './result/checks.js';
import { conclude, type Reviewed } from './review/conclude.js';
import { examine } from './review/examine.js';
import { proposeRepair } from './review/propose.js';
import type { Context, ReviewRequest } from './review/request.js';
import { examineDescription, standing } from './review/scope.js';
import { type FixedSpecs, fixSpecs } from './review/specs.js';
import { NO_CACHE } from './state/cache.js';
import { redactAll } from './text/redact.js';

/** Measure, audit, prove, repair. Whatever goes wrong, the answer is a Review. */
export async function review(request: ReviewRequest): Promise<Reviewed> {
  const { models } = request.services;
  const services = { ...request.services, models: { ...models, asker: afterControl(models.asker) } };
  const context: Context = { memory: NO_CACHE, waivers: [], notices: [], gatePaths: [], ...request, services };
  const reviewed = await runStages(context).catch((error: Error) => ({
    review: unaudited(internalFault(error), context.settings, models.usage()),
    memory: context.memory,
  }));
  return redactAll(reviewed, services.redact);
}

async function runStages(context: Context): Promise<Reviewed> {
  const { issues, change, settings, memory } = context;
  // Before the checks, so that a wrong key shows in seconds rather than after the test suite.
  const fixed = await fixSpecs(context);
  const checks = await measure(context, fixed);
  const examined = await examine(context, fixed, checks);
  const described = await examineDescription(context, examined.judged, checks);

  const statuses = standing(context, examined.judged.requirements, described);
  const { requirements, history } = markProgress(statuses, change.head.id, memory.history);
  const decision = decide(
    issues,
    withholdRequirements(requirements, issues),
    withholdFaults(fixed.faults, issues),
    settings,
  );

  const repaired = decision.cause === 'setup' ? null : await proposeRepair(context, examined, requirements, checks);
  return conclude(context, { fixed, checks, examined, described, history, decision, repaired });
}

async function measure({ change, services }: Context, { faults }: FixedSpecs): Promise<Checks | null> {
  if (!services.meter || [...faults.values()].some(({ cause }) => cause === 'setup')) return null;
  services.progress('Running the checks');
  return services.meter.compare(change.base, change.head);
}

function internalFault({ message }: Error): Fault {
  return {
    cause: 'internal',
    reason: `issuegate failed: ${message}`,
    remedy: 'Run again, and report it if it recurs.',
  };
}
