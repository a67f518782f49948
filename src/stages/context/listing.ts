import { type DiffLine, type FileDiff, hunkLines } from '../../core/diff/parse.js';
import { clipMiddle, count } from '../../core/text/clip.js';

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

/** The wanted lines from `first` to `last`, with a mark for each gap. */
export function selected(lines: string[], wanted: Set<number>, first = 1, last = lines.length): string[] {
  const shown: string[] = [];
  for (let line = first; line <= last; line++) {
    if (wanted.has(line) || (wanted.has(line - 1) && wanted.has(line + 1))) shown.push(...numbered(lines, line, line));
    else if (shown.at(-1) !== '…') shown.push('…');
  }
  return shown;
}

/** A file's diff; given its text after the change, with the `wanted` lines of that between the hunks. */
export function diffListing(file: FileDiff, headLines: string[] = [], wanted = new Set<number>()): string[] {
  let done = 0;
  const blocks = file.hunks.flatMap((hunk) => {
    const before = selected(headLines, wanted, done + 1, hunk.newStart - 1);
    done = hunk.newStart + hunk.newLines - 1;
    return [before, hunkLines(hunk).map(withGutter)];
  });
  return [...blocks, selected(headLines, wanted, Math.max(0, done) + 1)].flat();
}

export function listingOf(file: FileDiff, headLines?: string[], wanted?: Set<number>): string {
  return [`=== ${describeFile(file)}`, ...diffListing(file, headLines, wanted)].join('\n');
}

export function describeFile({ path, oldPath, status, modes }: FileDiff): string {
  const mode = modes ? `; its mode changed from ${modes.join(' to ')}` : '';
  return `${path} (${status === 'renamed' ? `renamed from ${oldPath}` : status}${mode})`;
}

function withGutter({ sign, text, oldLine, newLine }: DiffLine): string {
  return `${sign === '-' ? oldLine : newLine}${sign}|${text.replace(/\r$/, '')}`;
}

/** The first entries that fit in `room` characters, each whole, and how many are left out. Empty if none fits. */
export function wholeLines(entries: string[], room: number, noun: string): string {
  let size = 0;
  const kept = entries.filter((entry) => (size += entry.length + 1) <= room);
  const rest = entries.length - kept.length;
  return [...kept, ...(rest > 0 && kept.length > 0 ? [`… and ${count(rest, `more ${noun}`)}, not listed`] : [])].join(
    '\n',
  );
}

/** The whole diff, cut in the middle to about `room` characters. */
export function showDiff(files: FileDiff[], room: number): string {
  return clipMiddle(files.map((file) => listingOf(file)).join('\n'), room);
}
