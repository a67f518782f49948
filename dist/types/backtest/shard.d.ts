import type { Plan } from './records.js';
export type Shard = Plan['shard'];
/** By the number alone, so that a new merge moves nothing. Hashed, since issues and pull requests often alternate. */
export declare function belongsTo({ index, count }: Shard, number: number): boolean;
/** The shards share nothing while they run, so each has an equal part of the budget. */
export declare function budgetOf({ budget, shard }: Pick<Plan, 'budget' | 'shard'>): number;
export declare function budgetLeft(plan: Pick<Plan, 'budget' | 'shard' | 'spent'>): number;
