export interface Hunk {
    oldStart: number;
    oldLines: number;
    newStart: number;
    newLines: number;
    /** Each starts with a space, `+`, `-`, or `\` for "no newline at end of file". */
    lines: string[];
}
export interface FileDiff {
    path: string;
    /** Differs from `path` only for a rename. */
    oldPath: string;
    status: 'added' | 'removed' | 'modified' | 'renamed';
    /** Only `text` and `symlink` have hunks. */
    kind: 'text' | 'binary' | 'symlink' | 'submodule' | 'too-large';
    hunks: Hunk[];
}
export interface DiffLine {
    sign: ' ' | '+' | '-';
    text: string;
    /** For an added line, the next line of the old file; `newLine` likewise for a removed one. */
    oldLine: number;
    newLine: number;
}
/** The hunks of one file's patch, with or without its header. */
export declare function parseHunks(patch: string): Hunk[];
export declare function hunkLines(hunk: Hunk): DiffLine[];
export declare function addedLines(file: FileDiff): DiffLine[];
export declare function removedLines(file: FileDiff): DiffLine[];
/** GitHub takes a review comment only on a range that lies within one hunk. */
export declare function isCommentable(hunks: Hunk[], side: 'head' | 'base', start: number, end: number): boolean;
