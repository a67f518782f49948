import type { Repair } from '../result.js';
import type { RepairInput, RepairServices } from './job.js';
/** Looks for a patch on top of head that passes every gate. Null when nothing is unmet or failing. */
export declare function repair(input: RepairInput, services: RepairServices): Promise<Repair | null>;
