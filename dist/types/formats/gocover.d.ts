import type { CoverageReport } from './report.js';
export declare function readGoCover(text: string): CoverageReport;
