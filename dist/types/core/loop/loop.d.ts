import type { Fault } from '../result/review.js';
import type { Criterion } from '../settings/settings.js';
import { type Attempt, type Gate } from './attempt.js';
import { type Critique } from './scoring.js';
import { type LoopEnding, type DraftComparison } from './stops.js';
export type Proposal<Draft> = {
    kind: 'draft';
    draft: Draft;
} | {
    kind: 'gave-up';
    reason: string;
} | {
    kind: 'fault';
    fault: Fault;
};
export interface Verification {
    gates: Gate[];
    /** A gate that needs a model could not be decided. */
    fault?: Fault;
}
export interface Loop<Draft> extends DraftComparison<Draft> {
    criteria: Criterion[];
    maxIterations: number;
    targetScore: number;
    signal: AbortSignal;
    generate(history: Attempt<Draft>[]): Promise<Proposal<Draft>>;
    verify(draft: Draft): Promise<Verification>;
    /** Asked only when every gate passed. */
    criticise(draft: Draft, gates: Gate[], history: Attempt<Draft>[]): Promise<{
        ok: true;
        value: Critique;
    } | {
        ok: false;
        fault: Fault;
    }>;
    onRound(attempt: Attempt<Draft>): void;
}
export interface LoopResult<Draft> extends LoopEnding {
    history: Attempt<Draft>[];
    /** It may have failed a gate, if every attempt did. */
    best: Attempt<Draft> | null;
}
/** Generates, verifies and criticises, one call at a time, until a stop rule applies. */
export declare function runLoop<Draft>(loop: Loop<Draft>): Promise<LoopResult<Draft>>;
