import type { Round } from '../result/repair.js';
/** An objective condition. No score outweighs one that failed. */
export interface Gate {
    name: string;
    passed: boolean;
    summary: string;
    /** Raw failure output, for the generator. */
    detail?: string;
    /** How far from passing, such as the number of failing tests, so that progress shows before the gate passes. */
    distance?: number;
}
export interface Attempt<Draft> extends Round {
    draft: Draft;
    gates: Gate[];
}
export declare function allPassed(gates: Gate[]): boolean;
/** Positive if `a` got further through the gates than `b`. */
export declare function compareByGates(a: Attempt<unknown>, b: Attempt<unknown>): number;
export declare function exceedsNoise(difference: number): boolean;
/** The best attempt by gates, then by score. In a tie, the earlier one wins. */
export declare function bestOf<Draft>(attempts: Attempt<Draft>[]): Attempt<Draft> | null;
/** The public part of an attempt, without the draft or raw output. */
export declare function roundOf({ number, gates, score, scores, defects }: Attempt<unknown>): Round;
/** One plain line for a log. */
export declare function describeRound({ number, gates, score }: Round): string;
