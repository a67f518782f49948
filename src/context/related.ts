import { posix } from 'node:path';
import type { FileDiff } from '../diff/parse.js';
import type { Spec } from '../result/requirement.js';
import { isTestFile } from '../stacks/file-kind.js';
import type { Change, Match } from '../workspace/tree.js';
import { linesAround, splitLines } from './listing.js';

const WORD = /[\p{L}\p{N}]{3,}/gu;
const CODE_SPAN = /`([^`\n]{1,200})`/g;
const NAME = /(?:--)?[A-Za-z_][\w-]{3,60}/g;
const LOOKS_LIKE_CODE = /^--|[a-z][A-Z]|\w_\w/;
const FILLER = new Set(
  'the and for with that this from not are when must should into than then each its has have any all can does'.split(
    ' ',
  ),
);

function wordsOf(text: string): Set<string> {
  const spaced = text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return new Set(spaced.match(WORD));
}

/** Scores each file by the requirements' words in its path and diff; a word that few files hold counts most. */
export function relevanceOf(files: FileDiff[], specs: Spec[]): Map<string, number> {
  const wanted = [...wordsOf(specs.map(({ text, quote }) => `${text} ${quote}`).join(' '))].filter(
    (word) => !FILLER.has(word),
  );
  const hits = files.map(({ path, hunks }) => {
    const inPath = wordsOf(path);
    const inDiff = wordsOf(hunks.flatMap(({ lines }) => lines).join('\n'));
    return { path, inPath, words: wanted.filter((word) => inPath.has(word) || inDiff.has(word)) };
  });
  const filesWith = new Map<string, number>();
  for (const word of hits.flatMap(({ words }) => words)) filesWith.set(word, (filesWith.get(word) ?? 0) + 1);

  return new Map(
    hits.map(({ path, inPath, words }) => [
      path,
      words.reduce((score, word) => score + (inPath.has(word) ? 3 : 1) / (filesWith.get(word) ?? 1), 0),
    ]),
  );
}

/** The identifiers and flags that the requirements name, in order. */
export function namesInRequirements(specs: Spec[]): string[] {
  const names = specs.flatMap(({ text, quote }) => {
    const words = `${text} ${quote}`;
    const inCode = [...words.matchAll(CODE_SPAN)].flatMap(([, code = '']) => code.match(NAME) ?? []);
    return [...(words.match(NAME) ?? []).filter((name) => LOOKS_LIKE_CODE.test(name)), ...inCode];
  });
  return [...new Set(names)];
}

const MAX_NAMES = 6;
// A name with more matches than this says little about where to look.
const MAX_MATCHES = 15;
const WHOLE_FILE_LINES = 100;
const RADIUS = 12;
const MAX_PATHS = 60;

/** Code outside the `diff` listing that uses the names in the requirements: the answer often lies there. */
export async function relatedCode(change: Change, specs: Spec[], diff: string, room: number): Promise<string> {
  if (room <= 0) return '';
  const changed = new Set(change.files.map(({ path }) => path));
  const isShown = ({ path, line, text }: Match) =>
    changed.has(path) && [' ', '+'].some((sign) => diff.includes(`\n${line}${sign}|${text.trimEnd()}`));
  const searches = await Promise.all(
    namesInRequirements(specs)
      .slice(0, MAX_NAMES)
      .map((name) => change.head.search(name)),
  );
  const byPath = new Map<string, Match[]>();
  for (const { matches, more } of searches) {
    if (more || matches.length > MAX_MATCHES) continue;
    for (const match of matches) {
      if (!isShown(match)) byPath.set(match.path, [...(byPath.get(match.path) ?? []), match]);
    }
  }

  const nearness = (path: string) => (isTestFile(path) ? 2 : changed.has(path) ? 0 : 1);
  const ranked = [...byPath].toSorted(([a, inA], [b, inB]) => nearness(a) - nearness(b) || inB.length - inA.length);
  let shown = '';
  for (const [path, matches] of ranked) {
    const content = await change.head.read(path);
    if (content.kind !== 'text') continue;
    const lines = splitLines(content.text);
    const radius = lines.length <= WHOLE_FILE_LINES ? WHOLE_FILE_LINES : RADIUS;
    const listing = [
      `=== ${path} (${changed.has(path) ? 'more of it, after the change' : 'unchanged'})`,
      ...linesAround(
        lines,
        matches.map(({ line }) => line),
        radius,
      ),
      '',
    ].join('\n');
    if (shown.length + listing.length <= room) shown += listing;
  }
  return shown.trimEnd();
}

/** Every other file of a small repository; of a large one, those beside the changed files. */
export async function nearbyPaths(change: Change): Promise<string> {
  const changed = new Set(change.files.map(({ path }) => path));
  const folders = new Set([...changed].map((path) => posix.dirname(path)));
  const others = (await change.head.paths()).filter((path) => !changed.has(path));
  const shown =
    others.length <= MAX_PATHS
      ? others
      : others.filter((path) => folders.has(posix.dirname(path))).slice(0, MAX_PATHS / 3);
  return [...shown, ...(shown.length < others.length ? [`… and ${others.length - shown.length} more`] : [])].join('\n');
}
