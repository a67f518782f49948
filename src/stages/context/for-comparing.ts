import type { FileDiff } from '../../core/diff/parse.js';
import { isTestFile, isKind } from '../../core/stacks/file-kind.js';
import { readText } from '../../core/stacks/folder.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { clipEnd, clipMiddle } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { changedFileOf } from './excerpts.js';
import { type TestTopic, manifestAmong, nearestTest } from './for-tests.js';
import { selected, splitLines, numbered, listingOf } from './listing.js';
import { outlineOf, linesNear } from './outline.js';

const MAX_NAMES = 8;
const SMALL_PROJECT = 15;
const WHOLE_FILE_LINES = 120;
const AROUND_A_USE = 8;
const MAX_USES = 4;
const RADII = [400, 60, 25, 0];

/** The changed files that can alter what the project does. */
export function productFiles({ files }: Change, prefix: string): FileDiff[] {
  return files.filter(
    ({ path }) =>
      path.startsWith(prefix) && !isTestFile(path) && !isKind(path, 'prose', 'media', 'workflow', 'gate-config'),
  );
}

/** The innermost definition around each changed line. The name is empty for a line outside any definition. */
export async function changedDefinitions(change: Change, prefix: string): Promise<{ path: string; name: string }[]> {
  const perFile = productFiles(change, prefix).map(async (file) => {
    const { touched, file: outline } = changedFileOf(
      outlineOf(file.path, await readText(change.head, file.path)),
      file,
    );
    const names = touched.map((line) => outline.owners[line - 1]?.name ?? '');
    return [...new Set(names.length > 0 ? names : [''])].map((name) => ({ path: file.path, name }));
  });
  return (await Promise.all(perFile)).flat();
}

/** The diff in its surroundings, and the code, documents and tests that use what it changes. */
export async function showForComparing(
  change: Change,
  { prefix, language }: Pick<TestTopic, 'prefix' | 'language'>,
  room: number,
): Promise<string> {
  const paths = (await change.head.paths()).filter(
    (path) => path.startsWith(prefix) && !isKind(path, 'installed', 'generated', 'build-output'),
  );
  const files = productFiles(change, prefix).filter(({ path }) => !isKind(path, 'lock', 'generated', 'installed'));
  const diff = await diffWithContext(change, files, room * 0.45);
  const changed = files.map(({ path }) => path);
  const conventions = [nearestTest(paths, changed, language), manifestAmong(paths, { prefix, language })];
  const openings = await Promise.all(
    conventions
      .filter((path) => path !== undefined)
      .map(async (path, index) => `=== ${path}\n${clipEnd(await readText(change.head, path), index ? 1000 : 2500)}`),
  );

  let uses = '';
  for (const [path, around] of await usesOf(change, paths, prefix)) {
    const lines = splitLines(await readText(change.head, path));
    const unseen = around.filter((line) => !(changed.includes(path) && isListed(diff, line, lines)));
    const isWhole = lines.length <= WHOLE_FILE_LINES && !changed.includes(path);
    if (!isWhole && unseen.length === 0) continue;
    const shown = isWhole
      ? numbered(lines, 1, lines.length)
      : selected(lines, linesNear(unseen.slice(0, MAX_USES), AROUND_A_USE));
    const listing = `=== ${path}\n${shown.join('\n')}\n`;
    if (diff.length + uses.length + listing.length <= room * 0.85) uses += listing;
  }
  return paragraphs(
    section('change', diff),
    uses && section('callers-documents-and-tests', uses.trimEnd()),
    section('conventions', openings.join('\n')),
  );
}

function isListed(diff: string, line: number, lines: string[]): boolean {
  return [' ', '+'].some((sign) => diff.includes(`\n${line}${sign}|${lines[line - 1]}`));
}

async function diffWithContext({ head }: Change, files: FileDiff[], room: number): Promise<string> {
  const texts = await Promise.all(files.map(async ({ path }) => splitLines(await readText(head, path))));
  let diff = '';
  for (const radius of RADII) {
    const edges = ({ hunks }: FileDiff) =>
      hunks.flatMap(({ newStart, newLines }) => [newStart, newStart + newLines - 1]);
    diff = files.map((file, index) => listingOf(file, texts[index], linesNear(edges(file), radius))).join('\n');
    if (diff.length <= room) break;
  }
  return clipMiddle(diff, room);
}

/** Line numbers by path, most relevant file first. A small project gets every source file and its README. */
async function usesOf(change: Change, paths: string[], prefix: string): Promise<[string, number[]][]> {
  const definitions = await changedDefinitions(change, prefix);
  const names = [...new Set(definitions.map(({ name }) => name))].filter((name) => /^(?!__)\w{3}/.test(name));
  const sources = paths.filter((path) => languageOf(path) && !isTestFile(path));
  const whole =
    sources.length <= SMALL_PROJECT
      ? [...sources, ...paths.filter((path) => /^readme\./i.test(path.slice(prefix.length)))]
      : [];
  const uses = new Map(whole.map((path) => [path, { lines: [] as number[], weight: 0 }]));
  const known = new Set(paths);
  for (const name of names.slice(0, MAX_NAMES)) {
    const { matches } = await change.head.search(name);
    const exact = matches.filter(({ path, text }) => known.has(path) && text.split(/\W+/).includes(name));
    for (const { path, line } of exact) {
      const { lines, weight } = uses.get(path) ?? { lines: [], weight: 0 };
      // A name that is used everywhere says little about any one file.
      uses.set(path, { lines: [...lines, line], weight: weight + 1 / exact.length });
    }
  }
  return [...uses].toSorted(([, a], [, b]) => b.weight - a.weight).map(([path, { lines }]) => [path, lines]);
}
