import type { FileDiff } from '../../core/diff/parse.js';
import { isTestFile, isKind } from '../../core/stacks/file-kind.js';
import { readText } from '../../core/stacks/folder.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { clipEnd, clipMiddle } from '../../core/text/clip.js';
import { paragraphs, section } from '../../core/text/prompt.js';
import type { Change } from '../../adapters/workspace/tree.js';
import { changedFileOf } from './excerpts.js';
import { type TestTopic, manifestAmong, nearestTest } from './for-tests.js';
import { selected, splitLines, listingOf } from './listing.js';
import { outlineOf, linesNear, range } from './outline.js';
import { relatedCode } from './related.js';

const SMALL_PROJECT = 15;
const WHOLE_FILE_LINES = 120;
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

  const uses = await showUses(change, { files, diff }, { paths, prefix }, room * 0.85 - diff.length);
  return paragraphs(
    section('change', diff),
    uses && section('callers-documents-and-tests', uses),
    section('conventions', openings.join('\n')),
  );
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

/** What the ranker picks around the change. A small project also gets every other source file and its README. */
async function showUses(
  change: Change,
  { files, diff }: { files: FileDiff[]; diff: string },
  { paths, prefix }: { paths: string[]; prefix: string },
  room: number,
): Promise<string> {
  const asked = { specs: [], issue: '', documents: true };
  const { shown } = await relatedCode(change, asked, files, { around: room * 0.7, leads: room * 0.2 });
  const sources = paths.filter((path) => languageOf(path) && !isTestFile(path));
  const readmes = paths.filter((path) => /^readme\./i.test(path.slice(prefix.length)));
  const whole = sources.length <= SMALL_PROJECT ? [...sources, ...readmes] : [];
  const listings: string[] = [];
  let left = room;
  for (const path of new Set([...shown.keys(), ...whole])) {
    if (!path.startsWith(prefix)) continue;
    const lines = shown.get(path)?.lines ?? splitLines(await readText(change.head, path));
    const picked = [...(shown.get(path)?.wanted ?? [])];
    const isChanged = files.some((file) => file.path === path);
    const isWhole = !isChanged && whole.includes(path) && lines.length <= WHOLE_FILE_LINES;
    const wanted = isWhole
      ? range(1, lines.length)
      : picked.filter((line) => !isChanged || !isListed(diff, line, lines));
    const listing = [`=== ${path}`, ...selected(lines, new Set(wanted))].join('\n');
    if (wanted.length === 0 || listing.length > left) continue;
    listings.push(listing);
    left -= listing.length;
  }
  return listings.join('\n');
}

function isListed(diff: string, line: number, lines: string[]): boolean {
  return [' ', '+'].some((sign) => diff.includes(`\n${line}${sign}|${lines[line - 1]}`));
}
