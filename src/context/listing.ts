import { type DiffLine, type FileDiff, hunkLines } from '../diff/parse.js';
import { clipMiddle } from '../text/clip.js';

/** How listings are laid out, for a prompt. */
export const LISTING_LEGEND =
  '"12 |" is line 12 after the change, "12+|" a line that the change added, and "12-|" a line that it removed, numbered as before the change.';

export const GUTTER = /^\s*\d+[ +-]?\| ?/;

export function splitLines(text: string): string[] {
  return text
    .replace(/^\ufeff/, '')
    .replace(/\r?\n$/, '')
    .split(/\r?\n/);
}

export function numbered(lines: string[], first: number, last: number): string[] {
  return lines.slice(first - 1, last).map((line, index) => `${first + index} |${line}`);
}

/** The lines within `radius` of the given ones. */
export function linesAround(lines: string[], around: number[], radius: number): string[] {
  const shown: string[] = [];
  let done = 0;
  for (const line of around.toSorted((a, b) => a - b)) {
    const first = Math.max(done + 1, line - radius);
    if (first > done + 1) shown.push('…');
    done = Math.min(lines.length, line + radius);
    shown.push(...numbered(lines, first, done));
  }
  return done < lines.length ? [...shown, '…'] : shown;
}

/** A file's diff; with its text after the change, widened by `radius` more lines around each hunk. */
export function diffListing(file: FileDiff, headLines: string[] = [], radius = 0): string[] {
  const blocks: string[][] = [];
  let done = 0;
  file.hunks.forEach((hunk, index) => {
    const first = Math.max(done + 1, hunk.newStart - radius);
    if (first > done + 1) blocks.push(['…']);
    blocks.push(numbered(headLines, first, Math.max(0, hunk.newStart - 1)), hunkLines(hunk).map(withGutter));
    const end = hunk.newStart + hunk.newLines - 1;
    done = Math.max(end, Math.min(end + radius, (file.hunks[index + 1]?.newStart ?? Infinity) - 1, headLines.length));
    blocks.push(numbered(headLines, end + 1, done));
  });
  if (done < headLines.length) blocks.push(['…']);
  return blocks.flat();
}

export function listingOf(file: FileDiff, headLines?: string[], radius?: number): string {
  return [`=== ${describeFile(file)}`, ...diffListing(file, headLines, radius)].join('\n');
}

export function describeFile({ path, oldPath, status, modes }: FileDiff): string {
  const mode = modes ? `; its mode changed from ${modes.join(' to ')}` : '';
  return `${path} (${status === 'renamed' ? `renamed from ${oldPath}` : status}${mode})`;
}

function withGutter({ sign, text, oldLine, newLine }: DiffLine): string {
  return `${sign === '-' ? oldLine : newLine}${sign}|${text.replace(/\r$/, '')}`;
}

/** The whole diff, cut in the middle to about `room` characters. */
export function showDiff(files: FileDiff[], room: number): string {
  return clipMiddle(files.map((file) => listingOf(file)).join('\n'), room);
}
