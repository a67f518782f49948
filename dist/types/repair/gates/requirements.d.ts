import type { Verification } from '../../loop/loop.js';
import type { Checks } from '../../result.js';
import type { Patch } from '../draft.js';
import type { Job } from '../job.js';
/** Audits the patched tree against the frozen requirements. Its probes have passed by now. */
export declare function requirementsGate(job: Job, patch: Patch, checks: Checks | null): Promise<Verification>;
