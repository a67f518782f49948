import type { Gate } from '../../loop/attempt.js';
import { type Meter } from '../../measure/meter.js';
import type { Patch } from '../draft.js';
import type { Job } from '../job.js';
/** Null when the patch adds no test file. `proves` says that a new test fails without the fix. */
export declare function newTestsGate({ change, goal }: Job, patch: Patch, meter: Meter): Promise<{
    gate: Gate;
    proves: boolean;
} | null>;
