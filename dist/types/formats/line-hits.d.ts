import type { LineHits } from './report.js';
/** Several records may name one file; they share its lines. */
export declare function linesOf(files: Map<string, LineHits>, path: string): LineHits;
/** A line is hit when any record for it ran. */
export declare function recordLine(lines: LineHits, line: number, hit: boolean): void;
