import type { Verification } from '../loop/loop.js';
import { type Assurance } from './assurance.js';
import type { Draft, Patch } from './draft.js';
import type { Job } from './job.js';
export interface Verifier {
    verify(draft: Draft): Promise<Verification>;
    /** What running showed of a patch that passed every gate. */
    assuranceOf(patch: Patch): Assurance;
    /** Tests that were seen to fail, on head or with some patch. */
    failedTests: Set<string>;
}
/** Runs the gates from cheapest to dearest, and stops after the first stage that fails. */
export declare function openVerifier(job: Job): Verifier;
