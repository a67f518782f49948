import { type Counterexample, type Finding, type Requirement } from '../result/requirement.js';
import type { Bench } from './bench.js';
import { type Trial } from './trial.js';
/** A concrete input that the reading says goes wrong. */
export interface Accusation {
    fingerprint: string;
    /** Null for a regression. */
    requirement: string | null;
    topic: string;
    example: Counterexample;
    paths: string[];
}
export declare function accusationsOn(accused: Requirement | Finding): Accusation[];
/** Inputs that were run on an earlier push. They are run again, whether or not the reading still suspects them. */
export declare function earlierAccusations(requirement: Requirement, known: Bench['known']): Accusation[];
export declare function accuses(accusation: string, requirement: Requirement): boolean;
export declare function runAccusations(accusations: Accusation[], bench: Bench): Promise<Trial[]>;
