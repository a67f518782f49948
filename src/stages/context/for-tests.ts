import { posix } from 'node:path';
import type { Asker } from '../../adapters/model/asker.js';
import { isKind, isTestFile } from '../../core/stacks/file-kind.js';
import { readText } from '../../core/stacks/folder.js';
import { type Language, languageOf, STACKS } from '../../core/stacks/stacks.js';
import { clipEnd } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import type { Tree } from '../../adapters/workspace/tree.js';

const MAX_ROOM = 32_000;
const MAX_SOURCES = 6;
const MAX_TERMS = 8;
const SMALL_PROJECT = 12;

export interface TestTopic {
  /** The issue or the failing inputs. The code that this text names is shown. */
  text: string;
  /** More files to show, if the tree has them. */
  paths: string[];
  prefix: string;
  language: Language | null;
}

/** How many characters a prompt may use for the issue. It may use as many again for the code. */
export function roomFor(asker: Asker): number {
  return Math.min(MAX_ROOM, Math.floor(asker.room * 0.4));
}

/** Enough of a tree to write a test for it without asking for more, in about `room` characters. */
export async function showForTests(tree: Tree, topic: TestTopic, room: number): Promise<string> {
  const paths = (await tree.paths()).filter(
    (path) => path.startsWith(topic.prefix) && !isKind(path, 'installed', 'generated', 'build-output'),
  );
  const terms = termsOf(topic.text);
  const sources = await relevantSources(tree, paths, terms, topic);
  const neighbour = nearestTest(paths, [...topic.paths, ...sources], topic.language);
  const manifest = manifestAmong(paths, topic);

  const show = async (path: string, share: number) =>
    section('file', `${path}\n${definitionsIn(await readText(tree, path), terms, Math.floor(room * share))}`);
  const files = await Promise.all([
    ...sources.map((path) => show(path, Math.min(0.3, 0.75 / sources.length))),
    ...(neighbour ? [show(neighbour, 0.1)] : []),
    ...(manifest ? [show(manifest, 0.05)] : []),
  ]);
  const folders = new Set([...sources, neighbour ?? ''].map((path) => posix.dirname(path)));
  const nearby = paths.filter((path) => paths.length <= 60 || folders.has(posix.dirname(path)));
  return [section('paths', clipEnd(nearby.join('\n'), Math.floor(room * 0.05))), ...files].join('\n\n');
}

/** Finds the project's manifest, which names the package and its test libraries. */
export function manifestAmong(
  paths: string[],
  { prefix, language }: Pick<TestTopic, 'prefix' | 'language'>,
): string | undefined {
  return [...STACKS]
    .flatMap(([each, { manifests }]) => (language === null || each === language ? manifests : []))
    .map((name) => prefix + name)
    .find((path) => paths.includes(path));
}

/** Words that look like code: called, in backticks, or written in camelCase or snake_case. */
function termsOf(text: string): string[] {
  const words = text.match(
    /(?<=`)[\w-]{4,60}|\b\w{4,60}(?=\()|\b[A-Za-z][a-z0-9]{1,30}[A-Z_]\w{1,40}|--[a-z][\w-]{2,40}/g,
  );
  return [...new Set(words)].slice(0, MAX_TERMS);
}

async function relevantSources(tree: Tree, paths: string[], terms: string[], topic: TestTopic): Promise<string[]> {
  const sources = paths.filter((path) => languageOf(path) && !isTestFile(path));
  const scores = new Map(sources.map((path) => [path, sources.length <= SMALL_PROJECT ? 0.1 : 0]));
  const credit = (path: string, points: number) =>
    scores.has(path) && scores.set(path, (scores.get(path) ?? 0) + points);

  for (const path of topic.paths) credit(path, 1);
  for (const path of sources) if (topic.text.includes(path)) credit(path, 1);
  for (const { matches, more } of await Promise.all(terms.map((term) => tree.search(term)))) {
    // A word that occurs everywhere says little about any one file.
    const holders = more ? [] : [...new Set(matches.map(({ path }) => path))];
    for (const path of holders) credit(path, 1 / holders.length);
  }
  const ranked = [...scores].filter(([, score]) => score > 0).toSorted(([, a], [, b]) => b - a);
  // Sorted by name, so that the order does not show the probe's writer which files the change touches.
  return ranked
    .slice(0, MAX_SOURCES)
    .map(([path]) => path)
    .toSorted();
}

export function nearestTest(paths: string[], sources: string[], language: Language | null): string | undefined {
  const wanted = language ?? languageOf(sources[0] ?? '');
  const words = (path: string) => path.toLowerCase().split(/[/._-]/);
  const stems = new Set(sources.map((path) => posix.parse(path).name.toLowerCase().replace(/^_/, '')));
  const folders = new Set(sources.flatMap((path) => words(posix.dirname(path))));
  const nearness = (path: string) =>
    words(path).reduce((sum, word) => sum + (stems.has(word) ? 3 : folders.has(word) ? 1 : 0), 0);
  return paths
    .filter((path) => isKind(path, 'test-suite') && languageOf(path) === wanted)
    .map((path) => ({ path, nearness: nearness(path) }))
    .toSorted((a, b) => b.nearness - a.nearness || a.path.length - b.path.length)[0]?.path;
}

/** The whole text if it fits; else its opening, where the imports are, and what follows each term. */
function definitionsIn(text: string, terms: string[], limit: number): string {
  if (text.length <= limit) return text;
  const opening = text.slice(0, Math.floor(limit / 4));
  const places = terms
    .map((term) =>
      text.search(new RegExp(`^.{0,40}\\b(?:def|class|func|function|const|fn)\\b.{0,60}\\b${term}\\b`, 'm')),
    )
    .filter((place) => place >= opening.length)
    .toSorted((a, b) => a - b);
  if (places.length === 0) return `${text.slice(0, limit)}\n[the rest is left out]`;
  const share = Math.floor((limit - opening.length) / places.length);
  const parts = places.map((place, index) => text.slice(place, Math.min(place + share, places[index + 1] ?? Infinity)));
  return [opening, ...parts, ''].join('\n[left out]\n');
}
