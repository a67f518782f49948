import type { Estimate } from './estimate.js';
import { type TerminalOptions } from '../render/terminal-blocks.js';
export declare function renderEstimate(estimate: Estimate, options: TerminalOptions): string;
/** Plain text. */
export declare function estimateSentence({ pulls, model, cost, at_most: atMost, budget_left: left }: Estimate): string;
