import { posix } from 'node:path';
import type { Asker } from '../../adapters/model/asker.js';
import { isKind } from '../../core/stacks/file-kind.js';
import { readText } from '../../core/stacks/folder.js';
import { type Language, languageOf, STACKS } from '../../core/stacks/stacks.js';
import { clipEnd } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { bestFirst, type Block, indexOf, isProductCode, isSettings } from './code-index.js';
import { wholeLines } from './listing.js';

const MAX_ROOM = 32_000;
const MAX_SOURCES = 6;
const MAX_BLOCKS = 20;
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
  const blocks = await relevantSources(tree, paths, topic);
  const sources = [...blocks.keys()];
  const neighbour = nearestTest(paths, [...topic.paths, ...sources], topic.language);
  const manifest = manifestAmong(paths, topic);

  const show = async (path: string, share: number) =>
    section(
      'file',
      `${path}\n${shortened(await readText(tree, path), blocks.get(path) ?? [], Math.floor(room * share))}`,
    );
  const files = await Promise.all([
    ...sources.map((path) => show(path, Math.min(0.3, 0.75 / sources.length))),
    ...(neighbour ? [show(neighbour, 0.1)] : []),
    ...(manifest ? [show(manifest, 0.05)] : []),
  ]);
  const folders = new Set([...sources, neighbour ?? ''].map((path) => posix.dirname(path)));
  const nearby = paths.filter((path) => paths.length <= 60 || folders.has(posix.dirname(path)));
  return [section('paths', wholeLines(nearby, room * 0.05, 'file')), ...files].join('\n\n');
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

async function relevantSources(tree: Tree, paths: string[], topic: TestTopic): Promise<Map<string, Block[]>> {
  const sources = new Set(paths.filter((path) => isProductCode(path) && !isSettings(path)));
  const named = [...topic.paths, ...[...sources].filter((path) => topic.text.includes(path))];
  const blocks = new Map(named.map((path): [string, Block[]] => [path, []]));
  for (const [block] of bestFirst((await indexOf(tree, named)).search(topic.text)).slice(0, MAX_BLOCKS))
    blocks.set(block.path, [...(blocks.get(block.path) ?? []), block]);
  if (sources.size <= SMALL_PROJECT) for (const path of sources) blocks.set(path, blocks.get(path) ?? []);
  // Sorted by name, so that the order does not show the probe's writer which files the change touches.
  return new Map(
    [...blocks]
      .filter(([path]) => sources.has(path))
      .slice(0, MAX_SOURCES)
      .toSorted(([a], [b]) => (a < b ? -1 : 1)),
  );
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

/** The whole text if it fits; else its opening, where the imports are, and the best of `blocks` that fit. */
function shortened(text: string, blocks: Block[], limit: number): string {
  if (text.length <= limit) return text;
  const opening = (length: number) => text.slice(0, Math.max(0, text.lastIndexOf('\n', length)));
  if (blocks.length === 0) return `${opening(limit)}\n[the rest is left out]`;
  const top = opening(limit / 4);
  const topLines = top.split('\n').length;
  let left = limit - top.length;
  const parts = blocks.flatMap((block, rank) => {
    const whole = block.lines.slice(Math.max(topLines, block.start - 1), block.end).join('\n');
    if (!whole || (whole.length > left && rank > 0)) return [];
    const part = clipEnd(whole, left);
    left -= part.length;
    return { start: block.start, part };
  });
  return [top, ...parts.toSorted((a, b) => a.start - b.start).map(({ part }) => part), ''].join('\n[left out]\n');
}
