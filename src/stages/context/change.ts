import type { FileDiff } from '../../core/diff/parse.js';
import type { NotRead } from '../../core/result/review.js';
import { mayHoldExpectedValues } from '../../core/stacks/file-kind.js';
import { clipEnd, count } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { isProductCode } from './code-index.js';
import { describeFile, listingOf } from './listing.js';
import type { ContextRequest } from './related.js';
import { type Relevance, relevanceOf } from './relevance.js';
import { foldRepeats } from './repeats.js';
import { showWithRelated } from './show-related.js';
import { isData, sampleData, unreadReasons } from './unread.js';

const MAX_PARTS = 8;
// Lock files and generated files are shown all the same when they are this short.
const SHORT_LISTING = 1500;
const FOCUSED_DIFF_ROOM = 8000;
const FOCUSED_RELATED_ROOM = 12_000;
const FOCUSED_LEGEND =
  'Only the changed files that bear on these requirements are shown. The tools can read the others.';
// A data file whose diff has more characters than this is only sampled.
const LARGE_DATA = 40_000;
const SAMPLES_LEGEND =
  'These data files are too large to show. Each starts as follows, and the search tool covers all of it.';
// A change this long is searched for repeated edits.
const LONG_CHANGE = 30_000;
const LONGEST_FILE_LIST = 8000;
const MAX_PATHS = 60;
const REPEATS_LEGEND = 'Each of these edits is shown once. Every other edit is shown in full below.';
const FOLDER_DEPTHS = [6, 4, 3, 2, 1];

/** What one request shows of the change. */
interface Part {
  text: string;
  paths: string[];
}

export interface ChangeContext {
  parts: Part[];
  notRead: NotRead[];
  relevance: Relevance;
  /** The files in `notRead` that may hold logic and were left out because of a limit. */
  unreadCode: NotRead[];
}

/** In characters. */
export interface PartRoom {
  perPart: number;
  total: number;
}

interface FileListing {
  file: FileDiff;
  text: string;
}

/** Lays out the change for a model: most relevant files first, in as few parts as fit. */
export async function showChange(change: Change, asked: ContextRequest, room: PartRoom): Promise<ChangeContext> {
  const whyUnread = await unreadReasons(change);
  const notRead: NotRead[] = [];
  const readable = change.files.filter((file) => {
    const why = whyUnread(file) ?? (isData(file.path) && lengthOf([file]) > LARGE_DATA ? 'too large' : null);
    const isShown = !why || (file.hunks.length > 0 && lengthOf([file]) <= SHORT_LISTING);
    if (!isShown) notRead.push({ path: file.path, why });
    return isShown;
  });
  const length = lengthOf(readable);
  // Half of the room is left for line numbers, the list of files and related code.
  const fits = length <= Math.min(room.perPart, room.total) / 2;
  const { files, text: repeated } =
    length > LONG_CHANGE
      ? await foldRepeats(readable, change.head, { room: room.perPart / 4, fits })
      : { files: readable, text: '' };

  const relevance = relevanceOf(files, asked.specs);
  // A file that only moved needs no listing, because the list of changed files shows the move.
  const ranked = files
    .filter(({ hunks, status, modes }) => hunks.length > 0 || status !== 'renamed' || modes)
    .map((file) => ({ file, text: listingOf(file), score: relevance.score(file.path) }))
    .toSorted((a, b) => b.score - a.score);
  const list = fileList(change.files, notRead, Math.min(LONGEST_FILE_LIST, room.perPart / 4));
  const oversized = notRead.filter(({ why }) => why === 'too large');
  const oversizedCode = oversized.filter(({ path }) => !isData(path));
  const samples = await sampleData(oversized.map(({ path }) => path).filter(isData), change.head, room.perPart / 10);
  const opening = [
    list,
    samples && section('data-samples', `${SAMPLES_LEGEND}\n${samples}`),
    repeated && section('repeated-edits', `${REPEATS_LEGEND}\n${repeated}`),
  ]
    .filter(Boolean)
    .join('\n');
  const perPart = room.perPart - opening.length;
  const spare = Math.min(perPart, room.total) - ranked.reduce((sum, { text }) => sum + text.length + 1, 0);

  if (spare >= 0) {
    const diffs = ranked.map(({ file }) => file);
    return {
      parts: [await singlePart(change, asked, { diffs, opening }, spare)],
      unreadCode: oversizedCode,
      notRead,
      relevance,
    };
  }
  const { parts, left } = splitIntoParts(ranked, { perPart, total: room.total });
  const overBudget = left.map((path): NotRead => ({ path, why: 'over budget' }));
  // A small data file outside the tests may be configuration, which decides behaviour.
  const isFixture = (path: string) => isData(path) && mayHoldExpectedValues(path);
  return {
    parts: parts.map(({ text, paths }) => ({ text: `${opening}\n${text}`, paths })),
    notRead: [...overBudget, ...notRead],
    relevance,
    unreadCode: [...overBudget.filter(({ path }) => !isFixture(path)), ...oversizedCode],
  };
}

function lengthOf(files: FileDiff[]): number {
  let length = 0;
  for (const { hunks } of files) for (const { lines } of hunks) for (const line of lines) length += line.length + 4;
  return length;
}

/** Files whose diff is not shown come first, because they appear nowhere else. The overflow is counted by folder. */
function fileList(files: FileDiff[], notRead: NotRead[], room: number): string {
  const unshown = new Map(notRead.map(({ path, why }) => [path, ` - changed, but its diff is not shown: ${why}`]));
  const ordered = files.toSorted((a, b) => Number(unshown.has(b.path)) - Number(unshown.has(a.path)));
  const lines = ordered.map((file) => describeFile(file) + (unshown.get(file.path) ?? ''));
  if (lines.join('\n').length <= room) return section('changed-files', lines.join('\n') || 'The change is empty.');
  let size = 0;
  const named = lines.filter((line) => (size += line.length + 1) <= room / 2);
  const rest = ordered.slice(named.length).map(({ path }) => path);
  return section('changed-files', [...named, byFolder(rest, room / 2)].join('\n'));
}

/** Counts the files per folder, at the deepest level that fits. */
function byFolder(paths: string[], room: number): string {
  const summaries = FOLDER_DEPTHS.map((depth) => {
    const counts = new Map<string, number>();
    for (const path of paths) {
      const folder = path.split('/').slice(0, -1).slice(0, depth).join('/') || '.';
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    }
    return [...counts]
      .map(([folder, number]) => `… and ${count(number, 'more changed file')} in ${folder}/`)
      .join('\n');
  });
  return summaries.find(({ length }) => length <= room) ?? clipEnd(summaries.at(-1) ?? '', room);
}

/** Sections that a push rarely changes come first, so that a provider's prompt cache can still match them. */
async function singlePart(
  change: Change,
  asked: ContextRequest,
  { diffs, opening }: { diffs: FileDiff[]; opening: string },
  spare: number,
): Promise<Part> {
  const paths = await otherPaths(change);
  const others = paths.length <= spare ? paths : '';
  const { before, listings, after } = await showWithRelated(change, asked, diffs, spare - others.length);
  const sections = [
    others && section('other-files', others),
    ...before,
    opening,
    section('change', listings),
    ...after,
  ];
  return { text: sections.filter(Boolean).join('\n'), paths: diffs.map(({ path }) => path) };
}

/** For a second look at a few requirements: only the changed files and the other code that bear on them. */
export async function showFor(change: Change, asked: ContextRequest, context: ChangeContext): Promise<string> {
  const shown = new Set(context.parts.flatMap(({ paths }) => paths));
  const files = change.files.filter(({ path }) => shown.has(path));
  const relevance = relevanceOf(files, asked.specs);
  const score = ({ path }: FileDiff) => relevance.score(path) * (isProductCode(path) ? 1 : 0.5);
  let left = FOCUSED_DIFF_ROOM;
  const diffs = files
    .filter((file) => score(file) > 0)
    .toSorted((a, b) => score(b) - score(a))
    .filter((file) => lengthOf([file]) <= left && (left -= lengthOf([file])) >= 0);
  const { before, listings } = await showWithRelated(change, asked, diffs, FOCUSED_RELATED_ROOM);
  const list = fileList(change.files, context.notRead, LONGEST_FILE_LIST / 2);
  return [...before, list, section('change', `${FOCUSED_LEGEND}\n${listings}`)].join('\n');
}

/** Lists the unchanged files of a small repository. In a large one, the list would be too long to help. */
async function otherPaths({ files, head }: Change): Promise<string> {
  const changed = new Set(files.map(({ path }) => path));
  const others = (await head.paths()).filter((path) => !changed.has(path));
  return others.length <= MAX_PATHS ? others.join('\n') : '';
}

function splitIntoParts(listings: FileListing[], room: PartRoom): { parts: Part[]; left: string[] } {
  const parts: Part[] = [];
  const left: string[] = [];
  let total = 0;
  for (const { file, text } of listings) {
    const pieces = piecesOf(text, file, room.perPart);
    const last = parts.at(-1);
    const joinsLast = last !== undefined && last.text.length + text.length < room.perPart;
    if (total + text.length > room.total || (!joinsLast && parts.length + pieces.length > MAX_PARTS)) {
      left.push(file.path);
      continue;
    }
    total += text.length;
    if (joinsLast) {
      last.text += `\n${text}`;
      last.paths.push(file.path);
    } else {
      parts.push(...pieces.map((piece) => ({ text: piece, paths: [file.path] })));
    }
  }
  return { parts: parts.map(({ text, paths }) => ({ text: section('change', text), paths })), left };
}

/** Splits a listing into pieces of at most `size` characters, at line ends where possible. */
function piecesOf(text: string, file: FileDiff, size: number): string[] {
  const pieces: string[] = [];
  for (let from = 0; from < text.length && pieces.length <= MAX_PARTS; ) {
    const lineEnd = from + size >= text.length ? text.length : text.lastIndexOf('\n', from + size);
    const to = lineEnd > from ? lineEnd : from + size;
    pieces.push(`${from > 0 ? `=== ${file.path} (continued)` : ''}${text.slice(from, to)}`);
    from = to;
  }
  return pieces;
}
