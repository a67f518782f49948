// What a back-test keeps of an earlier run, what it audits next, and when it stops.
import { type Fault, isOutage } from '../../core/result/causes.js';
import type { Review } from '../../core/result/review.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { type Basis, differences, type Halt, type Plan, type Progress } from './records.js';

/** Settings may change only while no result has been paid for, as when a wrong model name is corrected. */
export function isOutdated(folder: string, { plan, results }: Progress, now: Basis & Pick<Plan, 'shard'>): boolean {
  const sameShard = plan.shard.index === now.shard.index && plan.shard.count === now.shard.count;
  const changed = [...differences(plan, now), ...(sameShard ? [] : ['shard'])];
  if (changed.length === 0) return false;
  const paidFor = [...results.values()].some(({ usage }) => usage.calls > 0);
  if (sameShard && !changed.includes('repository') && !paidFor) return true;
  throw new SetupError(
    `${folder} holds a back-test that differs in ${changed.join(', ')}. Run it as before to resume, or give --out another folder.`,
  );
}

/** Retries come last, so that a pull request which always fails does not hold up the others. */
export function auditQueue<Pull extends { number: number }>(pulls: Pull[], results: Progress['results']): Pull[] {
  return [
    ...pulls.filter(({ number }) => !results.has(number)),
    ...pulls.filter(({ number }) => results.get(number)?.provisional),
  ];
}

export type PullOutcome =
  | { kind: 'reviewed'; review: Review; provisional: boolean }
  | { kind: 'out-of-budget' }
  | { kind: 'stopped'; stop: Halt };

interface PullAudit {
  review: Review;
  /** What ended the audit early, if anything. */
  fault: Fault | null | undefined;
  modelFaults: Fault[];
  /** The rest of the total budget was below `max-cost`. */
  limitedByBudget: boolean;
  /** The host no longer has the commits, so a retry cannot help. */
  commitsLost: boolean;
}

/** A `provisional` result came from an outage, and the next run audits that pull request again. */
export function outcomeOfPull({ review, fault, modelFaults, limitedByBudget, commitsLost }: PullAudit): PullOutcome {
  const faults = fault ? [...modelFaults, fault] : modelFaults;
  if (fault?.limit === 'rate') return stopped('rate-limit', fault);
  const setup = faults.find(({ cause }) => cause === 'setup');
  if (setup) return stopped('setup', setup);
  if (limitedByBudget && faults.some(({ limit }) => limit === 'max-cost')) return { kind: 'out-of-budget' };
  const provisional = !commitsLost && [review, ...faults].some(({ cause }) => isOutage(cause));
  return { kind: 'reviewed', review, provisional };
}

/** A model that answered nothing at all is down or rate-limited, and would fail the remaining pull requests too. */
export function stopForModelOutage(review: Review): Halt | null {
  if (review.cause !== 'model' || review.usage.calls > 0) return null;
  return { kind: 'model', reason: review.reason ?? '', remedy: review.suggested_follow_up };
}

function stopped(kind: Halt['kind'], { reason, remedy }: Fault): PullOutcome {
  return { kind: 'stopped', stop: { kind, reason, remedy } };
}
