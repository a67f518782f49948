import type { Review } from '../result.js';
import { type Block, type Pen } from './document.js';
export interface Room {
    rows: number;
    patch: boolean;
    probeSources: boolean;
}
/** Everything that a person is told of a review, in order. */
export declare function reportBlocks(review: Review, pen: Pen, room: Room): Block[];
export declare function titleBlock(review: Review, pen: Pen): Block;
