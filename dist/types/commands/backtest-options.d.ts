import type { Shard } from '../backtest/shard.js';
export declare const DEFAULTS: {
    last: number;
    budget: number;
    out: string;
};
export interface BacktestOptions {
    last?: number;
    until?: string;
    budget?: number;
    estimate?: boolean;
    shard?: Shard;
    merge?: string[];
    out?: string;
    json?: boolean;
}
export declare function parseLast(text: string): number;
export declare function parseBudget(text: string): number;
export declare function parseShard(text: string): Shard;
/** A date reaches to the end of that day in UTC. */
export declare function parseUntil(text: string): string;
