import { digest } from '../text/digest.js';
import type { Plan } from './records.js';

export type Shard = Plan['shard'];

/** By the number alone, so that a new merge moves nothing. Hashed, since issues and pull requests often alternate. */
export function belongsTo({ index, count }: Shard, number: number): boolean {
  return Number.parseInt(digest(number).slice(0, 8), 16) % count === index - 1;
}

/** The shards share nothing while they run, so each has an equal part of the budget. */
export function budgetOf({ budget, shard }: Pick<Plan, 'budget' | 'shard'>): number {
  return budget / shard.count;
}

export function budgetLeft(plan: Pick<Plan, 'budget' | 'shard' | 'spent'>): number {
  return Math.max(0, budgetOf(plan) - plan.spent);
}
