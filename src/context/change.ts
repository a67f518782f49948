import type { FileDiff } from '../diff/parse.js';
import type { NotRead } from '../result.js';
import type { Spec } from '../result/requirement.js';
import { clipEnd, count } from '../text/clip.js';
import { section } from '../text/prompt.js';
import type { Change } from '../workspace/tree.js';
import { describeFile, listingOf, splitLines } from './listing.js';
import { nearbyPaths, relatedCode, relevanceOf } from './related.js';
import { unreadReasons } from './unread.js';

const MAX_PARTS = 8;
// Lock files and generated files are shown all the same when they are this short.
const SHORT_LISTING = 1500;
// Characters of surrounding and related code. More seldom helps, and every tool round pays for it again.
const SURROUNDINGS = 9000;
const RADII = [Infinity, 80, 40, 20, 8];
const MAX_WIDENED_FILES = 40;
const FOLDER_DEPTHS = [6, 4, 3, 2, 1];

/** What one request shows of the change. */
interface Part {
  text: string;
  paths: string[];
}

export interface ChangeContext {
  parts: Part[];
  notRead: NotRead[];
  relevance: Map<string, number>;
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
export async function showChange(change: Change, specs: Spec[], room: PartRoom): Promise<ChangeContext> {
  const whyUnread = await unreadReasons(change.base);
  const notRead: NotRead[] = [];
  const listings: FileListing[] = [];
  for (const file of change.files) {
    const why = whyUnread(file);
    const text = listingOf(file);
    if (why && (file.hunks.length === 0 || text.length > SHORT_LISTING)) notRead.push({ path: file.path, why });
    else listings.push({ file, text });
  }

  const relevance = relevanceOf(
    listings.map(({ file }) => file),
    specs,
  );
  const ranked = listings.toSorted((a, b) => (relevance.get(b.file.path) ?? 0) - (relevance.get(a.file.path) ?? 0));
  const list = fileList(change.files, notRead, room.perPart / 4);
  const perPart = room.perPart - list.length;
  const size = ranked.reduce((sum, { text }) => sum + text.length + 1, 0);

  const spare = Math.min(perPart, room.total) - size;
  const { parts, left } =
    spare >= 0
      ? { parts: [await singlePart(change, specs, ranked, Math.min(spare, SURROUNDINGS))], left: [] }
      : splitIntoParts(ranked, { perPart, total: room.total });
  return {
    parts: parts.map(({ text, paths }) => ({ text: `${list}\n${text}`, paths })),
    notRead: [...left.map((path): NotRead => ({ path, why: 'over budget' })), ...notRead],
    relevance,
  };
}

/** Files whose diff is not shown come first, since nothing else tells of them. What does not fit is told by folder. */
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

/** As deep into the folders as fits. */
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

async function singlePart(change: Change, specs: Spec[], listings: FileListing[], spare: number): Promise<Part> {
  const plain = listings.map(({ text }) => text).join('\n');
  const diff = (await widen(change, listings, plain.length + spare * 0.7)) ?? plain;
  const paths = await nearbyPaths(change);
  const left = spare - (diff.length - plain.length) - paths.length;
  const related = await relatedCode(change, specs, diff, left);
  const sections = [
    section('change', diff),
    related && section('related-code', related),
    left >= 0 && paths && section('other-files', paths),
  ];
  return { text: sections.filter(Boolean).join('\n'), paths: listings.map(({ file }) => file.path) };
}

/** The diff with as much surrounding code as fits in `room`. */
async function widen(change: Change, listings: FileListing[], room: number): Promise<string | undefined> {
  if (listings.length > MAX_WIDENED_FILES) return undefined;
  const contents = await Promise.all(listings.map(({ file }) => change.head.read(file.path)));
  const lines = contents.map((content) => (content.kind === 'text' ? splitLines(content.text) : []));
  for (const radius of RADII) {
    const text = listings.map(({ file }, index) => listingOf(file, lines[index], radius)).join('\n');
    if (text.length <= room) return text;
  }
  return undefined;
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

/** Cuts at line ends where it can. */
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
