import type { Backtest } from './backtest-plan.js';
/** One pull request at a time, as GitHub asks, with each result and each cost saved as it comes. */
export declare function runBacktest(backtest: Backtest): Promise<void>;
