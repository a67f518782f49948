import type { Gate } from '../../loop/attempt.js';
import type { TestRun } from '../../measure/meter.js';
import type { CoverageCheck, LintCheck, TestCheck } from '../../result.js';
export type Check = TestCheck | LintCheck | CoverageCheck;
/** One check, measured three ways. */
export interface Measured<C extends Check> {
    /** From base to head: the pull request as it stands. */
    before: C;
    /** From base to the patched tree. */
    after: C;
    /** From head to the patched tree: the patch alone. */
    step: C;
}
export declare function testGate({ before, after, step }: Measured<TestCheck>, head: TestRun, patched: TestRun): Gate;
export declare function lintGate({ before, after, step }: Measured<LintCheck>): Gate;
export declare function coverageGate({ before, after }: Measured<CoverageCheck>): Gate;
