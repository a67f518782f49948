import type { Evidence } from '../result.js';
import { type Pen } from './document.js';
export declare const BASES: {
    readonly read: 'Read';
    readonly ran: 'Ran';
    readonly measured: 'Measured';
};
/** A line for each input or run with its outcome, and one line of the places that a reader can check. */
export declare function evidenceLines(evidence: Evidence[], pen: Pen): {
    results: string[];
    places: string;
};
