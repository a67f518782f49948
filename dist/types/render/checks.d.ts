import type { Checks } from '../result.js';
import { type Block, type Pen } from './document.js';
/** A line for each check, with the details folded; `stress` says when those are more than background. */
export declare function checkBlocks({ test, lint, coverage }: Checks, pen: Pen, stress: 'always' | 'if-failing'): Block[];
