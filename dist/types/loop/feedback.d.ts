import { type Attempt, type Gate } from './attempt.js';
export declare function describeGates(gates: Gate[]): string;
/** What a generator is told of the rounds so far, in about `room` characters besides the drafts. */
export declare function describeHistory<Draft>(history: Attempt<Draft>[], show: (draft: Draft) => string, room: number): string;
