import type { CoverageReport } from './report.js';
export declare function readIstanbul(document: Record<string, unknown>): CoverageReport;
/** Some versions of Jest wrap a file's coverage in `data`. */
export declare function unwrapCoverage(entry: unknown): unknown;
