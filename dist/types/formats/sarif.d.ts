import type { LintReport } from './report.js';
export declare function readSarif({ version, runs }: Record<string, unknown>): LintReport;
