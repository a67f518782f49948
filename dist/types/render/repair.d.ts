import type { Repair, Review } from '../result.js';
import { type Block, type Pen } from './document.js';
export declare const ASSURANCES: Record<NonNullable<Repair['assurance']>, {
    label: string;
    sentence: string;
}>;
export declare function repairBlocks(review: Review, pen: Pen, patchFits: boolean): Block[];
export declare function pointer(pen: Pen): string;
