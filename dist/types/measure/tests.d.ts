import { type TestReport } from '../formats/report.js';
import type { TestCheck } from '../result/checks.js';
import { type Comparison } from './exit-code.js';
import type { Observation, Observe } from './runs.js';
type Observed = Observation<TestReport>;
export declare const wasAborted: ({ reports }: Observed) => boolean;
export declare function compareTests(change: Comparison, observe: Observe<TestReport>): Promise<TestCheck>;
export {};
