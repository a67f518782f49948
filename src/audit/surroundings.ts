import { posix } from 'node:path';
import type { Spec } from '../result.js';
import { isTestFile } from '../stacks/file-kind.js';
import type { Change, Match } from '../workspace/tree.js';
import { excerpt, splitLines } from './listing.js';
import { namesIn } from './relevance.js';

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
    namesIn(specs)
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
      ...excerpt(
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
