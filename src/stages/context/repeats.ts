// A rename can make the same edit in thousands of places. Showing it once leaves room for the edits that differ.
import type { FileDiff, Hunk } from '../../core/diff/parse.js';
import { LANGUAGE_WORDS } from '../../core/stacks/definitions.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { count } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { isProductCode } from './code-index.js';
import { listingOf, wholeLines } from './listing.js';
import { showMatch } from './tools.js';

const MIN_REPEATS = 5;
// Where a new argument is passed on, and where it is not, may decide a requirement. So code is folded later.
const MIN_REPEATS_IN_CODE = 30;
const FILE_LIST_ROOM = 1200;
const MAX_TRACED = 20;
const MAX_REMAINING_USES = 20;
const TOKEN = /[\p{L}\p{N}_$]+|\S/gu;

interface Repeat {
  times: number;
  paths: Set<string>;
  example: { file: FileDiff; hunk: Hunk };
  /** The words that it replaces, if that is all that it does. */
  replaces: [from: string, to: string] | null;
}

interface Edit extends Pick<Repeat, 'replaces'> {
  key: string;
}

export interface Folded {
  /** The files with only their hunks that are not repeats. A file with no such hunk is left out. */
  files: FileDiff[];
  /** Each repeated edit, and where a replaced name is still to be found. */
  text: string;
}

/**
 * `room` is for the repeated edits, in characters. Those that it cannot hold stay in their files.
 * `fits` says whether the whole change could be shown in one request as it is.
 */
export async function foldRepeats(
  files: FileDiff[],
  head: Tree,
  { room, fits }: { room: number; fits: boolean },
): Promise<Folded> {
  const repeats = new Map<string, Repeat>();
  const keysOf = new Map<Hunk, string[]>();
  for (const file of files) {
    for (const hunk of file.hunks) {
      const edits = editsIn(hunk);
      keysOf.set(hunk, [...new Set(edits.map(({ key }) => key))]);
      for (const { key, replaces } of edits) {
        const repeat = repeats.get(key) ?? { times: 0, paths: new Set(), example: { file, hunk }, replaces };
        repeats.set(key, repeat);
        if (hunk.lines.length < repeat.example.hunk.lines.length) repeat.example = { file, hunk };
        repeat.times++;
        repeat.paths.add(file.path);
      }
    }
  }

  const isFrequent = ({ times, paths }: Repeat) =>
    times >= (fits && [...paths].some(isProductCode) ? MIN_REPEATS_IN_CODE : MIN_REPEATS);
  const described = new Map<string, string>();
  let left = room;
  for (const [key, repeat] of [...repeats]
    .filter(([, each]) => isFrequent(each))
    .toSorted(([, a], [, b]) => b.times - a.times)) {
    const text = describeRepeat(repeat);
    if (text.length > left) continue;
    described.set(key, text);
    left -= text.length;
  }
  const differs = (hunk: Hunk) => keysOf.get(hunk)?.some((key) => !described.has(key));
  const rest = files.flatMap((file) => {
    const hunks = file.hunks.filter(differs);
    return hunks.length > 0 || file.hunks.length === 0 ? [{ ...file, hunks }] : [];
  });
  const replaced = [...described.keys()].flatMap((key) => repeats.get(key)?.replaces?.[0] ?? []);
  return { files: rest, text: [...described.values(), ...(await remainingUses(replaced, head))].join('\n') };
}

function editsIn({ lines }: Hunk): Edit[] {
  const edits: Edit[] = [];
  for (let at = 0; at < lines.length; ) {
    const take = (sign: string) => {
      const taken: string[] = [];
      for (; lines[at]?.[0] === sign || lines[at]?.[0] === '\\'; at++)
        if (lines[at]?.[0] === sign) taken.push(lines[at]?.slice(1) ?? '');
      return taken;
    };
    take(' ');
    const [removed, added] = [take('-'), take('+')];
    if (removed.length + added.length === 0) at++;
    else if (removed.length !== added.length) edits.push({ key: digest([removed, added]), replaces: null });
    else for (const [index, line] of removed.entries()) edits.push(...editsOfLine(line, added[index] ?? ''));
  }
  return edits;
}

/** Compares word by word if both lines have as many tokens. Otherwise takes what differs between their common ends. */
function editsOfLine(before: string, after: string): Edit[] {
  const [old, now] = [before.match(TOKEN) ?? [], after.match(TOKEN) ?? []];
  const indent = after.search(/\S/) - before.search(/\S/);
  const edits: Edit[] = indent === 0 ? [] : [{ key: `indent ${indent}`, replaces: null }];
  if (old.length === now.length) {
    old.forEach((from, index) => {
      const to = now[index] ?? '';
      if (from !== to) edits.push({ key: `${from} ${to}`, replaces: [from, to] });
    });
    return edits.length > 0 ? edits : [{ key: 'spacing', replaces: null }];
  }
  let [start, end] = [0, 0];
  while (old[start] === now[start]) start++;
  while (end < Math.min(old.length, now.length) - start && old.at(-1 - end) === now.at(-1 - end)) end++;
  return [
    ...edits,
    { key: JSON.stringify([old.slice(start, old.length - end), now.slice(start, now.length - end)]), replaces: null },
  ];
}

function describeRepeat({ times, paths, replaces, example: { file, hunk } }: Repeat): string {
  const what = replaces ? `"${replaces[0]}" becomes "${replaces[1]}"` : 'The same edit is made';
  const example = listingOf({ ...file, hunks: [hunk] });
  const files = wholeLines([...paths], FILE_LIST_ROOM, 'file');
  return `${what} ${count(times, 'time')} in ${count(paths.size, 'file')}, as in:\n${example}\nThe files:\n${files}`;
}

/** Lists where a replaced name still occurs, because a place that a rename missed appears in no diff. */
async function remainingUses(replaced: string[], head: Tree): Promise<string[]> {
  const names = [...new Set(replaced)]
    .filter((word) => /^\D.{2}/.test(word) && !LANGUAGE_WORDS.has(word))
    .slice(0, MAX_TRACED);
  const { byWord, more } = await head.uses(names);
  return names.map((name) => {
    const uses = byWord.get(name) ?? [];
    const amount = `${more ? 'at least ' : ''}${count(uses.length, 'line')}`;
    const first = uses
      .toSorted((a, b) => Number(!languageOf(a.path)) - Number(!languageOf(b.path)))
      .slice(0, MAX_REMAINING_USES);
    const cut = first.length < uses.length ? ` These are the first ${first.length}:` : '';
    return [`After the change, "${name}" still stands on ${amount}.${cut}`, ...first.map(showMatch)].join('\n');
  });
}
