import type { Block, ScannedFile, SourceLine } from '../scan.js';
import type { MarkerKind } from './marker.js';
export interface MarkedLine {
    kind: MarkerKind;
    line: SourceLine;
    block: Block;
    /** The marker apart from the code around it: it stays the same when that code is edited. */
    spelling: string;
}
export declare function markedLines(file: ScannedFile, side: keyof Block): MarkedLine[];
