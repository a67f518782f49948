import { SetupError } from '../../core/settings/setup-error.js';
import { totalOf } from './estimate.js';
import {
  budgetOf,
  differences,
  FORMAT_VERSION,
  type Plan,
  type Progress,
  type BacktestResult,
  type Halt,
} from './records.js';

/** `unknown` passed the gate without a verdict; `pending` has not been audited yet. */
export type PullResult = 'blocked' | 'passed' | 'unknown' | 'skipped' | 'pending';

export type ReportedPull = Plan['pulls'][number] & { outcome: PullResult; result: BacktestResult | null };

/** The only input to every form of the report. Plain JSON. */
export interface BacktestReport {
  version: typeof FORMAT_VERSION;
  repository: string;
  url: string;
  model: string | null;
  fail_on: string[];
  /** Nothing is pending, and nothing stopped the run. */
  complete: boolean;
  stops: Halt[];
  shards: { count: number; included: number[] };
  totals: Record<PullResult, number>;
  /** USD. `spent` includes attempts that gave no result; `mean` is over the results that called the model. */
  cost: { spent: number; budget: number; mean: number | null };
  notices: string[];
  /** Newest first. */
  pulls: ReportedPull[];
}

/** One folder's results, or those of several shards. */
export function buildReport(parts: [Progress, ...Progress[]]): BacktestReport {
  const plans = parts.map(({ plan }) => plan);
  const { repository, url, model, fail_on, shard } = parts[0].plan;
  checkMergeable(parts[0].plan, plans);
  const pulls = parts
    .flatMap(pullsOf)
    .toSorted((a, b) => b.merged_at.localeCompare(a.merged_at) || b.number - a.number);
  const having = (wanted: PullResult) => pulls.filter(({ outcome }) => outcome === wanted).length;
  const costs = pulls.flatMap(({ result }) => (result?.usage.calls ? (result.usage.cost ?? []) : []));
  const stops = plans.flatMap(({ stop }) => stop ?? []);
  return {
    version: FORMAT_VERSION,
    repository,
    url,
    model,
    fail_on,
    complete: having('pending') === 0 && stops.length === 0,
    stops,
    shards: { count: shard.count, included: plans.map((plan) => plan.shard.index).toSorted((a, b) => a - b) },
    totals: {
      blocked: having('blocked'),
      passed: having('passed'),
      unknown: having('unknown'),
      skipped: having('skipped'),
      pending: having('pending'),
    },
    cost: {
      spent: totalOf(plans.map(({ spent }) => spent)),
      budget: totalOf(plans.map(budgetOf)),
      mean: costs.length > 0 ? totalOf(costs.map((cost) => cost / costs.length)) : null,
    },
    notices: [...new Set(plans.flatMap(({ notices }) => notices))],
    pulls,
  };
}

export function pullResultOf(result: BacktestResult | null): PullResult {
  if (!result) return 'pending';
  if (result.gate?.status === 'error') return 'unknown';
  if (!result.passed) return 'blocked';
  if (result.cause === 'skipped' || result.cause === 'no-issue') return 'skipped';
  return result.verdict === 'unknown' ? 'unknown' : 'passed';
}

function pullsOf({ plan, results }: Progress): ReportedPull[] {
  return plan.pulls.map((pull) => {
    const result = results.get(pull.number) ?? null;
    return { ...pull, outcome: pullResultOf(result), result };
  });
}

function checkMergeable(first: Plan, plans: Plan[]): void {
  const differing = plans.flatMap((plan) => [
    ...differences(first, plan),
    ...(plan.shard.count === first.shard.count ? [] : ['the number of shards']),
  ]);
  if (differing.length > 0) {
    const names = [...new Set(differing)].join(', ');
    throw new SetupError(`These folders differ in ${names}. Give --merge the shards of one back-test.`);
  }
  if (new Set(plans.map(({ shard }) => shard.index)).size < plans.length) {
    throw new SetupError('Two of these folders hold the same shard. Give --merge each shard once.');
  }
}
