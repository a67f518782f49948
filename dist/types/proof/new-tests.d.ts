import { type FileDiff } from '../diff/parse.js';
import { type Meter } from '../measure/meter.js';
import type { Change } from '../workspace/tree.js';
import type { Bench } from './bench.js';
/** A test that the change adds and that passes on head. Without a test report, a whole file. */
export interface NewTest {
    name: string;
    passesOnBase: boolean;
}
export interface TestEdits {
    /** The change's test files and their data, as on head; null where it deletes one. */
    files: Record<string, string | null>;
    /** The files that gain a test. */
    suites: FileDiff[];
}
/** Null when there is nothing to learn: no test is added, or nothing but tests changes. */
export declare function testEdits({ files, head }: Change): Promise<TestEdits | null>;
/** Runs the suite on the base code with the change's tests. Null without a report that names each test. */
export declare function runByReport(edits: TestEdits, { base, head }: Change, meter: Meter): Promise<NewTest[] | null>;
/** Runs each file that gains a test by the probe command, on head and on the base code. */
export declare function runByFile(edits: TestEdits, { change, stack, settings, runner }: Bench): Promise<NewTest[]>;
