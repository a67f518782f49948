import type { Memory } from '../gate/memory.js';
import type { Checks, Probe, Requirement } from '../result.js';
import type { Context } from './request.js';
export interface Basis {
    findingsKey: string;
    requirements: Requirement[];
    checks: Checks | null;
    probes: Probe[];
}
/** The repair loop's result for this content: remembered, or run now. Null when there is nothing to repair. */
export declare function proposeRepair(context: Context, { findingsKey, requirements, checks, probes }: Basis): Promise<Memory['repaired']>;
