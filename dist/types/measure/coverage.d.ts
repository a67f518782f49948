import { type CoverageReport } from '../formats/report.js';
import type { CoverageCheck } from '../result/checks.js';
import type { Settings } from '../settings.js';
import type { ExistingReports } from '../workspace/existing-reports.js';
import { type Comparison } from './exit-code.js';
import type { Observe } from './runs.js';
export declare function compareCoverage(change: Comparison, observe: Observe<CoverageReport>, settings: Settings, existing: ExistingReports | null): Promise<CoverageCheck>;
