import { type Progress } from '../backtest/records.js';
import { type GitHub } from '../github/client.js';
import { type MergedPull } from '../github/merged-pulls.js';
import type { RawSettings } from '../settings/resolve.js';
import type { Settings } from '../settings.js';
import { type Redact } from '../text/redact.js';
import { type BacktestOptions } from './backtest-options.js';
export interface Backtest extends Progress {
    github: GitHub;
    settings: Settings;
    redact: Redact;
    folder: string;
    /** Still to audit, in order. */
    queue: MergedPull[];
    /** Results in the folder that cost nothing and came from other settings. */
    outdated: number[];
}
/** Chooses the pull requests, and sets what the folder already holds against them. Writes nothing. */
export declare function planBacktest(repository: string | undefined, given: RawSettings, options: BacktestOptions): Promise<Backtest>;
