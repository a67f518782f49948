import type { CoverageReport } from './report.js';
export declare function readLcov(text: string): CoverageReport;
