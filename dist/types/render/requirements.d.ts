import type { Requirement, Review } from '../result.js';
import { type Block, type Pen } from './document.js';
/** Each issue with its table. `rows` is the room that all the tables share. */
export declare function issueBlocks(review: Review, pen: Pen, rows: number): Block[];
/** What a requirement's status rests on. */
export declare function grounds({ status, basis, explanation, evidence, waiver }: Requirement, pen: Pen): string[];
export declare function sinceLastPush(review: Review, pen: Pen): Block[];
export declare function closingWarnings(review: Review, pen: Pen): Block[];
/** For the comment of a failing gate, where a reader may disagree. */
export declare function howToAppeal(review: Review, pen: Pen): Block[];
/** The words that each requirement comes from, so that a reader can check the paraphrase. */
export declare function quotations(review: Review, pen: Pen): Block[];
/** `R2` where there is one issue; otherwise the full id, as a waiver takes it. */
export declare function nameOf(id: string, review: Review, pen: Pen): string;
