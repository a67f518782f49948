import type { Cause, Fault } from '../result/review.js';
import type { Stop } from '../result/repair.js';
import { type Attempt } from './attempt.js';
export interface LoopEnding {
    stop: Stop;
    reason: string;
    /** Set when a fault ended the loop. */
    cause?: Cause;
}
/** How the stop rules see a draft. */
export interface DraftComparison<Draft> {
    /** Equal only for the same draft. */
    identity(draft: Draft): string;
    /** Equal for drafts that differ only trivially, as in spacing or comments. */
    essence(draft: Draft): string;
}
export declare function endingFor({ cause, reason, remedy }: Fault): LoopEnding;
/** A draft that was seen before is not judged again: a second try could only win by luck. */
export declare function stopIfRepeated<Draft>(draft: Draft, history: Attempt<Draft>[], comparison: DraftComparison<Draft>): LoopEnding | null;
/** A small change can be the whole fix, so a draft is judged first and these apply only if it gained nothing. */
export declare function stopIfStalled<Draft>(history: Attempt<Draft>[], comparison: DraftComparison<Draft>): LoopEnding | null;
