import type { LintReport } from '../formats/report.js';
import type { LintCheck } from '../result/checks.js';
import type { ExistingReports } from '../workspace/existing-reports.js';
import { type Comparison } from './exit-code.js';
import type { Observe } from './runs.js';
export declare function compareLint(change: Comparison, observe: Observe<LintReport>, workingDirectory: string, existing: ExistingReports | null): Promise<LintCheck>;
