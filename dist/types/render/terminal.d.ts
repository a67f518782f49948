import type { Review } from '../result.js';
import { type TerminalOptions } from './terminal-blocks.js';
export declare function renderTerminal(review: Review, options: TerminalOptions): string;
