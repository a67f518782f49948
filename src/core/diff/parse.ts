import { parsePatch } from 'diff';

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
  /** The hunks are those of the file's readable text, and not those that the code host shows. */
  converted?: true;
  /** Git's modes before and after, where they differ. */
  modes?: [string, string];
}

export interface DiffLine {
  sign: ' ' | '+' | '-';
  text: string;
  /** For an added line, the next line of the old file; `newLine` likewise for a removed one. */
  oldLine: number;
  newLine: number;
}

/** The hunks of one file's patch, with or without its header. */
export function parseHunks(patch: string): Hunk[] {
  return parsePatch(patch).flatMap((file) => file.hunks);
}

export function hunkLines(hunk: Hunk): DiffLine[] {
  let { oldStart: oldLine, newStart: newLine } = hunk;
  const numbered: DiffLine[] = [];
  for (const line of hunk.lines) {
    const sign = line[0];
    if (sign !== ' ' && sign !== '+' && sign !== '-') continue;
    numbered.push({ sign, text: line.slice(1), oldLine, newLine });
    if (sign !== '+') oldLine++;
    if (sign !== '-') newLine++;
  }
  return numbered;
}

export function addedLines(file: FileDiff): DiffLine[] {
  return file.hunks.flatMap(hunkLines).filter((line) => line.sign === '+');
}

export function removedLines(file: FileDiff): DiffLine[] {
  return file.hunks.flatMap(hunkLines).filter((line) => line.sign === '-');
}

/** GitHub takes a review comment only on a range that lies within one hunk. */
export function isCommentable(hunks: Hunk[], side: 'head' | 'base', start: number, end: number): boolean {
  return hunks.some((hunk) => {
    const [first, length] = side === 'head' ? [hunk.newStart, hunk.newLines] : [hunk.oldStart, hunk.oldLines];
    return start >= first && end < first + length;
  });
}
