import { FORMAT_VERSION, type Plan, type Progress, type Result, type Stop } from './records.js';
/** `unknown` passed the gate without a verdict; `pending` has not been audited yet. */
export type Outcome = 'blocked' | 'passed' | 'unknown' | 'skipped' | 'pending';
export type ReportedPull = Plan['pulls'][number] & {
    outcome: Outcome;
    result: Result | null;
};
/** The only input to every form of the report. Plain JSON. */
export interface BacktestReport {
    version: typeof FORMAT_VERSION;
    repository: string;
    url: string;
    model: string | null;
    fail_on: string[];
    /** Nothing is pending, and nothing stopped the run. */
    complete: boolean;
    stops: Stop[];
    shards: {
        count: number;
        included: number[];
    };
    totals: Record<Outcome, number>;
    /** USD. `spent` includes attempts that gave no result; `mean` is over the results that called the model. */
    cost: {
        spent: number;
        budget: number;
        mean: number | null;
    };
    notices: string[];
    /** Newest first. */
    pulls: ReportedPull[];
}
/** One folder's results, or those of several shards. */
export declare function buildReport(parts: [Progress, ...Progress[]]): BacktestReport;
export declare function outcomeOf(result: Result | null): Outcome;
