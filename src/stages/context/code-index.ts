// The one ranker of code. The judge, the writers of probes and observations, and repair all search through it.
import { posix } from 'node:path';
import type { Tree } from '../../adapters/workspace/tree.js';
import { definedIn, isImport } from '../../core/stacks/definitions.js';
import { isKind, mayHoldExpectedValues } from '../../core/stacks/file-kind.js';
import { readText } from '../../core/stacks/folder.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { blocksOf, type Span } from './blocks.js';
import { splitLines } from './listing.js';
import { identifiersIn, keyOf, termsOf, termsOfText, wordsOfName } from './terms.js';
import { GENERATED_HEADER } from './unread.js';

// In a larger repository, the files nearest to the change are indexed.
const MAX_FILES = 1500;
const MAX_CHARACTERS = 4_000_000;
const FILES_AT_ONCE = 250;
const LONGEST_SETTINGS_FILE = 30_000;
/** A longer line is data, such as a picture in base64. */
export const LONGEST_LINE = 400;
/** A search scores about this much for two rare words. Less may be chance. */
export const GOOD_MATCH = 1;
const USUAL_TERMS = 90;

const MARKUP_OR_SCHEMA =
  /\.(?:html?|jinja2?|j2|njk|hbs|ejs|erb|haml|slim|pug|twig|liquid|mustache|te?mpl|templ|gohtml|[hl]?eex|jsp|cshtml|razor|xaml|s[ac]ss|css|less|sql|prisma|proto|graphqls?|gql|tf|swift|dart|exs?|lua|zig)$/i;
const SETTINGS =
  /\.(?:ya?ml|toml|jsonc?|xml|ini|cfg|properties)$|(?:^|\/)(?:Dockerfile|Makefile|\.env\.(?:example|sample))$/;

/** Whether a file can decide what the product does. Templates, SQL, styles and settings count; tests do not. */
export function isProductCode(path: string): boolean {
  return (
    (languageOf(path) !== null || MARKUP_OR_SCHEMA.test(path) || SETTINGS.test(path)) &&
    !/(?:^|\/)\.(?!env\.)[^/]*\//.test(path) &&
    !isKind(path, 'installed', 'generated', 'lock', 'build-output', 'report') &&
    !mayHoldExpectedValues(path)
  );
}

export function isSettings(path: string): boolean {
  return SETTINGS.test(path);
}

export interface Block extends Span {
  path: string;
  /** All lines of the file. */
  lines: string[];
  /** The keys of the names in it, apart from imports. */
  names: Set<string>;
  terms: Set<string>;
  /** The terms of its path, and of the name that it defines. */
  title: Set<string>;
}

/** A block that is worth a look. `why` completes the sentence "This code …". */
export interface Lead {
  block: Block;
  score: number;
  why: string;
}

export type Scores = Map<Block, number>;

export class CodeIndex {
  readonly byPath = new Map<string, Block[]>();
  readonly #byName = new Map<string, Block[]>();
  readonly #byTerm = new Map<string, Block[]>();
  readonly #parsed = new Map<string, { key: string; terms: string[] }>();
  #size = 0;

  add(path: string, text: string): void {
    const lines = splitLines(text);
    const inPath = termsOfText(
      path
        .replace(/\.\w+$/, '')
        .split('/')
        .slice(-2)
        .join(' '),
    );
    const blocks = blocksOf(lines).map((span) => {
      const block: Block = { ...span, path, lines, names: new Set(), terms: new Set(inPath), title: new Set(inPath) };
      let defined: string | null = null;
      for (const [offset, line] of lines.slice(span.start - 1, span.end).entries()) {
        if (line.length > LONGEST_LINE || isImport(line)) continue;
        if (offset < 12) defined ??= definedIn(line);
        for (const name of identifiersIn(line)) {
          const { key, terms } = this.#parse(name);
          block.names.add(key);
          for (const term of terms) block.terms.add(term);
        }
      }
      for (const term of defined ? this.#parse(defined).terms : []) block.title.add(term);
      for (const key of block.names) append(this.#byName, key, block);
      for (const term of block.terms) append(this.#byTerm, term, block);
      return block;
    });
    this.byPath.set(path, blocks);
    this.#size += blocks.length;
  }

  holding(key: string): Block[] {
    return this.#byName.get(key) ?? [];
  }

  /** Near 1 if one block has all these names, and near 0 if most do. */
  rarity(...keys: string[]): number {
    const [fewest = []] = keys.map((key) => this.holding(key)).toSorted((a, b) => a.length - b.length);
    return this.#rarityOf(fewest.filter(({ names }) => keys.every((key) => names.has(key))).length);
  }

  /** Scores the blocks by the rare words and names that they share with a text. */
  search(text: string, weightOf = (_term: string) => 1): Scores {
    const scores: Scores = new Map();
    const credit = (blocks: Block[], points: (block: Block) => number) => {
      const weight = this.#rarityOf(blocks.length) ** 2;
      for (const block of blocks) scores.set(block, (scores.get(block) ?? 0) + weight * points(block));
    };
    // A long block has many words by chance.
    const density = ({ terms }: Block) => Math.min(1, Math.sqrt(USUAL_TERMS / terms.size));
    for (const term of new Set(termsOfText(text)))
      credit(this.#byTerm.get(term) ?? [], (block) => weightOf(term) * (block.title.has(term) ? 2 : density(block)));
    for (const name of new Set(identifiersIn(text)))
      if (wordsOfName(name).length > 1)
        credit(this.holding(keyOf(name)), () => weightOf(wordsOfName(name).slice(-2).join(' ')));
    return scores;
  }

  #rarityOf(holders: number): number {
    return Math.log(1 + this.#size / Math.max(1, holders)) / Math.log(2 + this.#size);
  }

  #parse(name: string) {
    const parsed = this.#parsed.get(name) ?? { key: keyOf(name), terms: termsOf(wordsOfName(name)) };
    this.#parsed.set(name, parsed);
    return parsed;
  }
}

function append(map: Map<string, Block[]>, key: string, block: Block): void {
  const blocks = map.get(key);
  if (blocks) blocks.push(block);
  else map.set(key, [block]);
}

const indexes = new WeakMap<Tree, Map<string, Promise<CodeIndex>>>();

/** Indexes the product's code, starting with the files in `near` and their neighbours. */
export function indexOf(tree: Tree, near: string[]): Promise<CodeIndex> {
  const known = indexes.get(tree) ?? new Map<string, Promise<CodeIndex>>();
  const index = known.get(near.join('\0')) ?? buildIndex(tree, near);
  indexes.set(tree, known.set(near.join('\0'), index));
  return index;
}

async function buildIndex(tree: Tree, near: string[]): Promise<CodeIndex> {
  const paths: string[] = [];
  for (const path of nearestFirst(await tree.paths(), near))
    if (isProductCode(path) && paths.push(path) === MAX_FILES) break;
  const index = new CodeIndex();
  let left = MAX_CHARACTERS;
  for (let from = 0; from < paths.length && left > 0; from += FILES_AT_ONCE) {
    const files = paths
      .slice(from, from + FILES_AT_ONCE)
      .map(async (path) => ({ path, text: await readText(tree, path) }));
    for (const { path, text } of await Promise.all(files)) {
      const isData = isSettings(path) && text.length > LONGEST_SETTINGS_FILE;
      if (left <= 0 || isData || GENERATED_HEADER.test(text.slice(0, 300))) continue;
      index.add(path, text);
      left -= text.length;
    }
  }
  return index;
}

/** The anchors come first, then the files that share the most folders with one of them. */
export function nearestFirst(paths: string[], anchors: string[]): string[] {
  const folders = new Set(anchors.flatMap(foldersOf));
  const own = new Set(anchors);
  const byFolder = new Map<string, number>();
  const nearness = (path: string) => {
    const folder = posix.dirname(path);
    const shared = byFolder.get(folder) ?? foldersOf(path).filter((each) => folders.has(each)).length;
    byFolder.set(folder, shared);
    return own.has(path) ? Number.MAX_SAFE_INTEGER : shared;
  };
  return paths
    .map((path) => ({ path, nearness: nearness(path) }))
    .toSorted((a, b) => b.nearness - a.nearness)
    .map(({ path }) => path);
}

function foldersOf(path: string): string[] {
  const names = path.split('/').slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}

export function bestFirst(scores: Scores): [Block, number][] {
  return [...scores].toSorted(([, a], [, b]) => b - a);
}

export function linesOf({ lines, start, end }: Block): string[] {
  return lines.slice(start - 1, end);
}
