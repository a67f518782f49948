import type { FileDiff } from '../../core/diff/parse.js';
import type { Spec } from '../../core/result/requirement.js';
import { LANGUAGE_WORDS, isImport } from '../../core/stacks/definitions.js';
import { isKind, isTestFile } from '../../core/stacks/file-kind.js';
import { readText } from '../../core/stacks/folder.js';
import type { FileKind } from '../../core/stacks/languages/conventions.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { count, clipEnd } from '../../core/text/clip.js';
import type { Change, Match } from '../../adapters/workspace/tree.js';
import {
  similarFunctions,
  MAX_FILES,
  changedFileOf,
  type Weights,
  withinFile,
  raiseWeight,
  WEIGHT,
  changedNames,
  MAX_NAMES,
  type Excerpt,
  type ChangedFile,
} from './excerpts.js';
import { type Outline, outlineOf, range } from './outline.js';
import { definitionsNamed, callers, excerptsAt } from './places.js';
import { namesInRequirements, namesInExamples } from './relevance.js';
import { showMatch } from './tools.js';

// What a reviewer opens first: the changed functions whole, what they call, what calls them, and their tests.

/** In characters. A longer excerpt needs a higher weight to be chosen. */
const USUAL_SIZE = 900;
const MIN_VALUE = 0.2;
const MAX_LISTED_USES = 8;

/** What a change is judged against. */
export interface ContextRequest {
  specs: Spec[];
  /** The issues' text. Its examples name the code's entry points. */
  issue: string;
}

export interface Related {
  /** By path, the lines to show of changed files and of others. */
  shown: Map<string, { lines: string[]; wanted: Set<number> }>;
  /** For each changed function, its uses that are not shown. */
  uses: string[];
}

/** Chooses about `room` characters of code beside the diff. */
export async function relatedCode(
  change: Change,
  asked: ContextRequest,
  diffs: FileDiff[],
  room: number,
): Promise<Related> {
  const outlines = new Map<string, Promise<Outline>>();
  function open(path: string): Promise<Outline> {
    const outline = outlines.get(path) ?? readText(change.head, path).then((text) => outlineOf(path, text));
    outlines.set(path, outline);
    return outline;
  }
  const present = diffs.filter(({ status, kind }) => status !== 'removed' && kind === 'text').slice(0, MAX_FILES);
  const changedFiles = await Promise.all(present.map(async (diff) => changedFileOf(await open(diff.path), diff)));

  const named = namesInRequirements(asked.specs);
  const called: Weights = new Map();
  for (const name of named) raiseWeight(called, name, WEIGHT.requirement);
  for (const name of namesInExamples(asked.issue)) raiseWeight(called, name, WEIGHT.example);
  const excerpts = changedFiles.flatMap((changedFile) => [
    ...withinFile(changedFile, called),
    ...similarFunctions(changedFile, asked.specs),
  ]);
  const changed = changedNames(changedFiles, diffs);
  for (const name of changed) raiseWeight(called, name, WEIGHT.sameName);

  const ranked = [...called].filter(([name]) => !LANGUAGE_WORDS.has(name)).toSorted(([, a], [, b]) => b - a);
  const names = [...new Set([...changed.slice(0, MAX_NAMES / 3), ...ranked.map(([name]) => name)])].slice(0, MAX_NAMES);
  const { byWord, more } = await change.head.uses(names);
  const ignoredKinds: FileKind[] = ['installed', 'generated', 'lock'];
  if (asked.specs.every(({ kind }) => kind === 'behaviour')) ignoredKinds.push('prose');
  const usesOf = (name: string) => (byWord.get(name) ?? []).filter(({ path }) => !isKind(path, ...ignoredKinds));

  const places = names.flatMap((name) => [
    ...definitionsNamed(name, usesOf(name), called.get(name) ?? 0, changedFiles),
    ...(changed.includes(name) || named.includes(name)
      ? callers(name, usesOf(name), changed.includes(name), changedFiles)
      : []),
  ]);
  const best = places.toSorted((a, b) => b.weight - a.weight);
  const paths = new Set([...new Set(best.map(({ path }) => path))].slice(0, MAX_FILES));
  const opened = await Promise.all(
    best
      .filter(({ path }) => paths.has(path))
      .map(async (place) => excerptsAt(await open(place.path), place, called, changedFiles)),
  );

  const shown = choose([...excerpts, ...opened.flat()], changedFiles, room);
  const isShown = ({ path, line }: Match) => shown.get(path)?.wanted.has(line) ?? false;
  const searched = more ? [] : changed.filter((name) => names.includes(name));
  return {
    shown,
    uses: searched.map((name) =>
      describeUses(
        name,
        usesOf(name).filter((use) => !isShown(use)),
      ),
    ),
  };
}

function choose(excerpts: Excerpt[], changedFiles: ChangedFile[], room: number): Related['shown'] {
  const shown: Related['shown'] = new Map();
  for (const { file, diff } of changedFiles) {
    const inDiff = diff.hunks.flatMap(({ newStart, newLines }) => range(newStart, newStart + newLines - 1));
    shown.set(file.path, { lines: file.lines, wanted: new Set(inDiff) });
  }
  const sizeOf = ({ file, lines }: Excerpt) =>
    lines.reduce(
      (sum, line) => (shown.get(file.path)?.wanted.has(line) ? sum : sum + (file.lines[line - 1]?.length ?? 0) + 7),
      0,
    );
  const ranked = excerpts
    .map((excerpt) => ({ excerpt, value: excerpt.weight * Math.min(1, Math.cbrt(USUAL_SIZE / sizeOf(excerpt))) }))
    .filter(({ value }) => value >= MIN_VALUE)
    .toSorted((a, b) => b.value - a.value);

  let left = room;
  for (const { excerpt } of ranked) {
    const { path, lines } = excerpt.file;
    const size = sizeOf(excerpt) + (shown.has(path) ? 0 : path.length + 20);
    if (size > left) continue;
    left -= size;
    const { wanted } = shown.get(path) ?? { wanted: new Set<number>() };
    for (const line of excerpt.lines) wanted.add(line);
    shown.set(path, { lines, wanted });
  }
  return shown;
}

function describeUses(name: string, unshown: Match[]): string {
  const inCode = unshown.filter(({ path, text }) => languageOf(path) && !isImport(text));
  const others = inCode.filter(({ path }) => !isTestFile(path));
  const tests = inCode.length > others.length ? ` (and ${count(inCode.length - others.length, 'line')} in tests)` : '';
  if (others.length === 0) return `${name}: none${tests}`;
  const listed = others.length <= MAX_LISTED_USES ? others.map((use) => `\n  ${clipEnd(showMatch(use), 160)}`) : [];
  return `${name}: ${count(others.length, 'line')}${tests}${listed.join('')}`;
}
