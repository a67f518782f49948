import type { FileDiff } from '../diff/parse.js';
import type { NotRead, Spec } from '../result.js';
import type { Change } from '../workspace/tree.js';
/** What one request shows of the change. */
export interface Part {
    text: string;
    paths: string[];
}
export interface Material {
    parts: Part[];
    notRead: NotRead[];
    /** Whether the list of changed files that every part carries is whole. */
    listsEveryFile: boolean;
    relevance: Map<string, number>;
}
/** In characters. */
export interface Room {
    perPart: number;
    total: number;
}
/** Lays out the change for a model: most relevant files first, in as few parts as fit. */
export declare function gatherMaterial(change: Change, specs: Spec[], room: Room): Promise<Material>;
export declare function listingOf(file: FileDiff, headLines?: string[], radius?: number): string;
