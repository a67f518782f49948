import type { TestCheck } from '../result/checks.js';
import { type Tests } from './test-cases.js';
export type TestDifference = Pick<TestCheck, 'newly_failing' | 'already_failing' | 'fixed' | 'added' | 'vanished' | 'newly_skipped' | 'flaky'>;
export declare const NO_DIFFERENCE: TestDifference;
/** `rerun` runs the side on which a changed test failed once more. */
export declare function testDifference(before: Tests, after: Tests, rerun: (side: 'base' | 'head') => Promise<Tests>): Promise<TestDifference>;
/** Suites that ran on base and of which no test is left, under any suite's name. */
export declare function vanishedSuites(before: Tests, after: Tests): string[];
