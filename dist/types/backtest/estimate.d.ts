import type { MergedPull } from '../github/merged-pulls.js';
import type { Price } from '../model/catalogue.js';
import type { Settings } from '../settings.js';
import { FORMAT_VERSION, type Plan } from './records.js';
export interface Estimate {
    version: typeof FORMAT_VERSION;
    repository: string;
    model: string | null;
    /** USD; null for an unpriced model, as is `at_most`. */
    cost: number | null;
    /** What max-cost and the budget let this run spend. */
    at_most: number | null;
    budget_left: number;
    /** Those still to audit. */
    pulls: {
        number: number;
        title: string;
        url: string;
        changed_lines: number;
        tokens: number;
        cost: number | null;
    }[];
}
/** From the size of each change alone, so it needs no model and no download. */
export declare function estimate(pulls: MergedPull[], plan: Plan, settings: Settings, price: Price | null): Estimate;
/** Dollars, without the noise of floating point. */
export declare function totalOf(costs: number[]): number;
