import type { Outcome, TestCase, TestReport } from '../formats/report.js';
import type { Observation } from './runs.js';
/** The cases that share one name. Any failure wins. */
export interface Test {
    outcome: Outcome;
    cases: [TestCase, ...TestCase[]];
}
export type Tests = Map<string, Test>;
export declare function testName({ suite, className, name }: TestCase): string;
/** Without the scratch copy's path, which some runners put into names and which differs from tree to tree. */
export declare function casesOf({ reports, root }: Observation<TestReport>): TestCase[];
export declare function testsOf(observation: Observation<TestReport>): Tests;
export declare function casesThat(test: Test | undefined, outcome: Outcome): TestCase[];
export declare function namesWhere(tests: Tests, wanted: (test: Test, name: string) => boolean): string[];
/** The file, class or package of a test. Some runners make the class name up from the test's own. */
export declare function suiteOf({ suite, className, name }: TestCase): string;
