import { isKind } from '../../core/stacks/file-kind.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { section } from '../../core/text/prompt.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { bestFirst, GOOD_MATCH, indexOf, nearestFirst } from './code-index.js';
import { nearestTest } from './for-tests.js';
import { splitLines, wholeLines } from './listing.js';

const MAX_FOUND = 3;
const MAX_FILES = 40;
/** A file this short is shown whole. */
const SHORT_FILE = 16_000;
const LINES_AROUND = 50;
const FEW_LINES_AROUND = 12;

/** The lines of interest in each file, most relevant file first. */
type Places = Map<string, number[]>;

export interface EditHints {
  cited: { path: string; lines: number[] }[];
  /** Advice and command output. Something that is absent has no lines to cite, but these usually name its file. */
  mentionedIn: string;
}

/** Raw text that a generator can copy into its edits, in about `room` characters: enough to work without tools. */
export async function showForEdits(change: Change, pointers: EditHints, room: number): Promise<string> {
  const paths = await change.head.paths();
  const places = await placesIn(change, paths, pointers);
  const listing = section(
    'paths',
    wholeLines(nearestFirst(paths, [...places.keys()]), Math.min(room / 10, 4000), 'file'),
  );

  let left = room - listing.length;
  const shown: string[] = [];
  for (const [path, lines] of [...places].slice(0, MAX_FILES)) {
    const content = await change.head.read(path);
    if (content.kind !== 'text') continue;
    for (const excerpt of excerpts(content.text, lines, Math.min(SHORT_FILE, left))) {
      const text = `${path} (${excerpt.range})\n${section('file', excerpt.text)}`;
      if (text.length > left) continue;
      shown.push(text);
      left -= text.length;
    }
  }
  return [listing, ...shown].join('\n\n');
}

async function placesIn(change: Change, paths: string[], { cited, mentionedIn }: EditHints): Promise<Places> {
  const places: Places = new Map();
  const add = (path: string | undefined, lines: number[]) => {
    if (path !== undefined && !isKind(path, 'lock')) places.set(path, (places.get(path) ?? []).concat(lines));
  };
  for (const { path, lines } of cited) add(path, lines);
  const named = mentions(mentionedIn);
  for (const path of paths) if (named.has(path)) add(path, named.get(path) ?? []);
  for (const { path, hunks } of change.files) {
    const edges = hunks.flatMap(({ newStart, newLines }) => [newStart, newStart + newLines]);
    add(path, edges);
  }
  // One existing test shows how this project writes them.
  add(nearestTest(paths, [...places.keys()].filter(languageOf), null), [1]);
  const index = await indexOf(
    change.head,
    change.files.map(({ path }) => path),
  );
  for (const [{ path, start, end }, score] of bestFirst(index.search(mentionedIn)).slice(0, MAX_FOUND))
    if (score >= GOOD_MATCH) add(path, [start, end]);
  return places;
}

/** Every word that could be a path, also without its leading folders, with the line numbers that follow it. */
function mentions(text: string): Places {
  const found: Places = new Map();
  for (const [, word = '', line] of text.matchAll(/([\w@./-]{1,300})(?:(?::|", line )(\d+))?/g)) {
    const parts = word.replace(/\.$/, '').split('/');
    for (const path of parts.map((_, index) => parts.slice(index).join('/')))
      found.set(path, [...(found.get(path) ?? []).slice(0, 10), Number(line ?? 1)]);
  }
  return found;
}

function excerpts(file: string, places: number[], wholeUpTo: number): { range: string; text: string }[] {
  const lines = splitLines(file);
  const text = lines.join('\n');
  if (text.length <= wholeUpTo) return [{ range: 'whole file', text }];
  const around = wholeUpTo < SHORT_FILE ? FEW_LINES_AROUND : LINES_AROUND;
  const ranges: { start: number; end: number }[] = [];
  for (const place of places.filter((line) => line <= lines.length + 1).toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    const [start, end] = [Math.max((last?.end ?? 0) + 1, place - around), Math.min(lines.length, place + around)];
    // Ranges join only up to a size that is likely to fit.
    if (last?.end === start - 1 && end - last.start < 4 * around) last.end = end;
    else if (start <= end) ranges.push({ start, end });
  }
  // The top of the file comes too, for its imports.
  const top = { start: 1, end: Math.min(around, (ranges[0]?.start ?? Infinity) - 1, lines.length) };
  return [...ranges, ...(top.end > 0 ? [top] : [])].map(({ start, end }) => ({
    range: `lines ${start}-${end} of ${lines.length}`,
    text: lines.slice(start - 1, end).join('\n'),
  }));
}
