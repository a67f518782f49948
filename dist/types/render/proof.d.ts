import type { Review } from '../result.js';
import { type Block, type Pen } from './document.js';
export declare function proofBlocks(review: Review, pen: Pen, withSources: boolean): Block[];
