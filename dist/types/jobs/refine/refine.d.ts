import type { Cause, Usage } from '../../core/result/review.js';
import type { Stop, Round } from '../../core/result/repair.js';
import { type RefineInput, type RefineServices } from './drafts.js';
export interface Refinement {
    version: 1;
    /** The best draft, not the last; null if none was written. */
    draft: string | null;
    /** Null if the critic never scored it. */
    score: number | null;
    /** Whether it passed every gate and the critic did not veto it. */
    verified: boolean;
    stop: Stop;
    reason: string;
    /** Set when a fault ended the loop. */
    cause: Cause | null;
    /** The number of the round that `draft` comes from. */
    best: number | null;
    rounds: (Round & {
        draft: string;
    })[];
    notices: string[];
    usage: Usage;
}
export declare function refineText(input: RefineInput, services: RefineServices): Promise<Refinement>;
