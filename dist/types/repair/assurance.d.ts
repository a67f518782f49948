import type { CoverageCheck, LintCheck, Repair, TestCheck } from '../result.js';
import type { Measured } from './gates/checks.js';
import type { Job } from './job.js';
export type Assurance = NonNullable<Repair['assurance']>;
/** What ran on a patch. A check that did not is null. */
export interface Shown {
    test: Measured<TestCheck> | null;
    lint: Measured<LintCheck> | null;
    coverage: Measured<CoverageCheck> | null;
    /** One of the patch's own tests failed without its fix. */
    newTestFailed: boolean;
}
/** The strongest claim that running supports, for a patch that passed its probes and checks. */
export declare function assuranceFrom({ goal, probes }: Job, { test, lint, coverage, newTestFailed }: Shown): Assurance;
