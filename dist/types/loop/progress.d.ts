import type { Round } from '../result.js';
/** One plain line for a log. */
export declare function describeRound({ number, gates, score }: Round): string;
