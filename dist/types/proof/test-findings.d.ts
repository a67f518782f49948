import type { TestCheck } from '../result.js';
import { type Finding, type Requirement } from '../result/requirement.js';
import type { Bench } from './bench.js';
import type { NewTest, TestEdits } from './new-tests.js';
type Means = Pick<Bench, 'ask' | 'asker' | 'change' | 'today'>;
/** Cites each new test that fails on base on the met requirement that it demonstrates. */
export declare function creditTests(requirements: Requirement[], tests: NewTest[], edits: TestEdits, means: Means): Promise<Requirement[]>;
export declare function vacuousTests(tests: NewTest[]): Finding[];
/** Tells the existing tests that pin what the issue asks to change from those that the change broke. */
export declare function explainFailures(check: TestCheck | null, requirements: Requirement[], means: Means): Promise<Finding[]>;
export {};
