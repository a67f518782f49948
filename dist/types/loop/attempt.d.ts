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
/** Positive when `a` is objectively further than `b`. */
export declare function objectiveLead(a: Attempt<unknown>, b: Attempt<unknown>): number;
export declare function exceedsNoise(difference: number): boolean;
/** Gates first, then the score. Of two equals, the earlier. */
export declare function bestOf<Draft>(attempts: Attempt<Draft>[]): Attempt<Draft> | null;
/** What is published of an attempt: neither the draft nor raw output. */
export declare function roundOf({ number, gates, score, scores, defects }: Attempt<unknown>): Round;
/** One plain line for a log. */
export declare function describeRound({ number, gates, score }: Round): string;
