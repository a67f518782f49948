import { MAX_LINE_NUMBER } from './limits.js';
import { Refusal } from './refusal.js';
import type { LineHits } from './report.js';

/** Several records may name one file; they share its lines. */
export function linesOf(files: Map<string, LineHits>, path: string): LineHits {
  const lines = files.get(path) ?? new Map<number, boolean>();
  files.set(path, lines);
  return lines;
}

/** A line is hit when any record for it ran. */
export function recordLine(lines: LineHits, line: number, hit: boolean): void {
  if (!Number.isInteger(line) || line > MAX_LINE_NUMBER) {
    throw new Refusal(
      `It names line ${line}, which is no whole number up to ${MAX_LINE_NUMBER}. Leave that file out of coverage.`,
    );
  }
  if (hit || !lines.has(line)) lines.set(line, hit);
}
