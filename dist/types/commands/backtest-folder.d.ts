import { type Plan, type Progress, type Result } from '../backtest/records.js';
import type { BacktestReport } from '../backtest/report.js';
/** Null if no back-test has written to the folder. */
export declare function readPlan(folder: string): Plan | null;
export declare function readResults(folder: string): Progress['results'];
export declare function writePlan(folder: string, plan: Plan): void;
export declare function writeResult(folder: string, number: number, result: Result, comment: string): void;
export declare function removeResult(folder: string, number: number): void;
export declare function writeReport(folder: string, report: BacktestReport): void;
