import type { Checks, Requirement, Spec } from '../result.js';
/** Decides a requirement such as "tests pass" by measurement; null for one that is judged by reading. */
export declare function decideByMeasurement(spec: Spec, checks: Checks | null): Requirement | null;
