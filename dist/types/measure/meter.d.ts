import type { TestCase } from '../formats/report.js';
import type { Checks } from '../result/checks.js';
import type { Settings } from '../settings.js';
import type { ExistingReports } from '../workspace/existing-reports.js';
import type { Runner } from '../workspace/runner.js';
import type { Tree } from '../workspace/tree.js';
export { testName } from './test-cases.js';
export type TestRun = {
    kind: 'measured';
    passed: boolean;
    /** Null when there is only an exit code. */
    cases: TestCase[] | null;
    output: string;
    /** Tracked files that the run changed. */
    modified: string[];
} | {
    kind: 'not-measured';
    cause: string;
};
/** Runs the project's own checks. No command runs twice on one tree, but to tell a flake. */
export interface Meter {
    compare(base: Tree, head: Tree): Promise<Checks>;
    tests(tree: Tree): Promise<TestRun>;
}
/** Null when no check is configured. */
export declare function openMeter(settings: Settings, runner: Runner, existing: ExistingReports | null): Meter | null;
