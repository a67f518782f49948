import type { Refinement } from '../refine/refine.js';
import type { Round } from '../result.js';
export declare function renderRound(round: Round): string;
/** The best draft, neither wrapped nor indented so that it can be copied, then how the loop ended. */
export declare function renderRefinement({ draft, score, verified, best, rounds, stop, reason, notices, usage, }: Refinement): string;
