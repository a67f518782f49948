import type { LintReport } from './report.js';
export declare function readEslint(results: unknown[]): LintReport;
