import { z } from 'zod';
import type { Round } from '../result/repair.js';
import type { Criterion } from '../settings/settings.js';
export declare const DEFAULT_CRITERIA: Criterion[];
export interface Critique {
    defects: string[];
    scores: Round['scores'];
    /** Why the draft must not be used, whatever it scores. */
    veto: string | null;
    /** Points that code takes off the total. */
    penalty?: number;
}
/** Defects come first, so that a model has looked for them before it scores. */
export declare function critiqueSchema(criteria: Criterion[]): z.ZodType<Critique>;
export declare function describeCriteria(criteria: Criterion[]): string;
/** The part of a critic's instructions that goes with `critiqueSchema`. */
export declare function scoringInstructions(criteria: Criterion[]): string;
/** The weighted total, from the criteria that were asked for and no others. */
export declare function weigh(critique: Critique, criteria: Criterion[]): {
    score: number;
    scores: Round['scores'];
};
/** Models write "No veto applies." where the schema says null. "No test covers it" is a veto. */
export declare function vetoOf({ veto }: Critique): string | null;
