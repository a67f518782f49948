import { type FileDiff } from '../diff/parse.js';
/** How listings are laid out, for a prompt. */
export declare const LISTING_LEGEND = "\"12 |\" is line 12 after the change, \"12+|\" a line that the change added, and \"12-|\" a line that it removed, numbered as before the change.";
export declare const GUTTER: RegExp;
export declare function splitLines(text: string): string[];
export declare function numbered(lines: string[], first: number, last: number): string[];
/** The lines within `radius` of the given ones. */
export declare function excerpt(lines: string[], around: number[], radius: number): string[];
/** A file's diff; with its text after the change, widened by `radius` more lines around each hunk. */
export declare function diffListing(file: FileDiff, headLines?: string[], radius?: number): string[];
export declare function describeFile({ path, oldPath, status }: FileDiff): string;
