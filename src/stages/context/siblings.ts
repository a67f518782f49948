// A new field, case or flag is added beside others of its kind. Code that handles those, and not the new one, is where a
// feature is most often left unfinished.
import { posix } from 'node:path';
import { type DiffLine, type FileDiff, hunkLines } from '../../core/diff/parse.js';
import { definedIn, isImport, LANGUAGE_WORDS } from '../../core/stacks/definitions.js';
import { type Block, type CodeIndex, LONGEST_LINE } from './code-index.js';
import type { Lead } from './leads.js';
import { range } from './outline.js';
import { identifiersIn, keyOf, wordsOfName } from './terms.js';

/** In lines, on each side of an edit. */
const REACH = 30;
const MAX_PEERS = 10;
const MAX_EDITS = 300;
const MAX_ADDITIONS = 16;
const MAX_PLACES = 80;
const MAX_SIBLINGS = 12;
const LOCAL_VARIABLE = /^\s+(?:(?:const|let|var) (\w*)|(\w+)[\w, ]* := )/;
const PROSE = /\b[a-z]+(?: [a-z]+){4}/;
const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!\[)|--\s|"""|<!--)/;

/** A name that the change adds, and the names beside it. All maps are by key. */
interface Addition {
  name: string;
  paths: Set<string>;
  /** The types and functions that it was added to. */
  owners: Set<string>;
  /** How closely each sibling stands to it, summed over the places where it was added. */
  siblings: Map<string, { name: string; closeness: number }>;
}

interface Site {
  added: string[];
  /** The names on each line of the same kind, nearest first. */
  peers: { names: string[]; isAlike: boolean }[];
  owner: string | null;
}

/** `asked` holds the words of the requirements. A name that they mention is more likely the feature itself. */
export function siblingLeads(diffs: FileDiff[], index: CodeIndex, asked: Set<string>): Lead[] {
  const additions = new Map<string, Addition>();
  const sites = diffs.flatMap((diff) => sitesIn(diff, index).map((site) => ({ ...site, path: diff.path })));
  for (const { added, peers, path, owner } of sites.slice(0, MAX_EDITS)) {
    for (const name of added) {
      const addition = additions.get(keyOf(name)) ?? { name, paths: new Set(), owners: new Set(), siblings: new Map() };
      additions.set(keyOf(name), addition);
      addition.paths.add(path);
      if (owner) addition.owners.add(owner);
      for (const [rank, { names, isAlike }] of peers.entries()) {
        for (const sibling of names) {
          const known = addition.siblings.get(keyOf(sibling)) ?? { name: sibling, closeness: 0 };
          known.closeness += (isAlike ? 1 : 0.3) / Math.sqrt((1 + rank / 3) * names.length * added.length);
          addition.siblings.set(keyOf(sibling), known);
        }
      }
    }
  }

  const addedLines = new Map(diffs.map((diff) => [diff.path, editsIn(diff).flatMap(({ added }) => added)]));
  const isAddedIn = (key: string, { path, start, end }: Block) =>
    addedLines.get(path)?.some(({ newLine, text }) => newLine >= start && newLine <= end && keyOf(text).includes(key));
  return [...additions]
    .map(([key, addition]) => {
      const holders = index.holding(key);
      const novelty = holders.filter((block) => isAddedIn(key, block)).length / Math.max(1, holders.length);
      const words = wordsOfName(addition.name);
      const mentioned = words.filter((word) => asked.has(word)).length / Math.max(1, words.length);
      // A name in a list of like lines is a member of a kind. One among unlike statements may be anything.
      const support = Math.min(1, Math.max(0, ...[...addition.siblings.values()].map(({ closeness }) => closeness)));
      const weight = (0.6 + novelty) * (0.25 + mentioned ** 2) * support * addition.paths.size ** 0.3;
      return { addition, weight };
    })
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, MAX_ADDITIONS)
    .flatMap(({ addition, weight }) => placesWithout(addition, weight, index));
}

function placesWithout({ name, siblings, owners }: Addition, weight: number, index: CodeIndex): Lead[] {
  const ranked = [...siblings]
    .map(([key, sibling]) => ({ key, name: sibling.name, weight: sibling.closeness * index.rarity(key) ** 2 }))
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, MAX_SIBLINGS);
  const total = ranked.reduce((sum, sibling) => sum + sibling.weight, 0);
  const usesOwner = new Set([...owners].flatMap((owner) => index.holding(keyOf(owner)).map(({ path }) => path)));
  const handled = index.holding(keyOf(name));
  const ownerWords = [...owners].flatMap(wordsOfName);
  const candidates = [...new Set(ranked.flatMap(({ key }) => index.holding(key)))]
    .map((block) => {
      const present = ranked.filter(({ key }) => block.names.has(key));
      return { block, present, share: present.reduce((sum, sibling) => sum + sibling.weight, 0) / total };
    })
    .filter(({ block, present }) => !block.names.has(keyOf(name)) && present.length >= Math.min(2, ranked.length))
    .toSorted((a, b) => b.share - a.share);
  return candidates.slice(0, MAX_PLACES).map(({ block, present, share }) => {
    const rarity = index.rarity(...present.map(({ key }) => key));
    // The next part of the same function may well handle it.
    const isNearby = handled.some(
      ({ path, start, end }) => path === block.path && (start === block.end + 1 || end === block.start - 1),
    );
    const named = present.slice(0, 3).map((sibling) => sibling.name);
    const link = usesOwner.has(block.path) || ownerWords.some((word) => block.title.has(word)) ? 1 : 0.6;
    return {
      block,
      score: weight * share * rarity * link * (isNearby ? 0.6 : 1),
      why: `has ${named.join(', ')}, but not the new ${name}`,
    };
  });
}

interface Edit {
  added: DiffLine[];
  removed: DiffLine[];
}

/** Each run of changed lines. */
export function editsIn({ hunks }: FileDiff): Edit[] {
  return hunks.flatMap((hunk) => {
    const edits: Edit[] = [];
    let open: Edit | null = null;
    for (const line of hunkLines(hunk)) {
      if (line.sign === ' ') open = null;
      else {
        if (!open) edits.push((open = { added: [], removed: [] }));
        open[line.sign === '+' ? 'added' : 'removed'].push(line);
      }
    }
    return edits;
  });
}

function sitesIn(diff: FileDiff, index: CodeIndex): Site[] {
  if (diff.status === 'added') return [fileAmongPeers(diff.path, index)];
  const lines = index.byPath.get(diff.path)?.[0]?.lines ?? [];
  const edits = editsIn(diff).slice(0, MAX_EDITS);
  const locals = new Set(
    edits.flatMap(({ added }) => added.flatMap(({ text }) => LOCAL_VARIABLE.exec(text)?.slice(1) ?? [])),
  );
  const isAdded = new Set(edits.flatMap(({ added }) => added.map(({ newLine }) => newLine)));
  return edits.flatMap(({ added, removed }): Site[] => {
    const code = added.filter(({ text }) => namesOn(text).length > 0).slice(0, REACH);
    const [first] = code;
    if (!first) return [];
    const depth = Math.min(...code.map(({ text }) => depthOf(text)));
    const replaced = removed.slice(0, REACH).flatMap(({ text }) => namesOn(text));
    const walk = (numbers: number[]) => {
      const outside = numbers.findIndex((line) => depth > 0 && depthOf(lines[line - 1] ?? '') < depth);
      return (outside < 0 ? numbers : numbers.slice(0, outside))
        .filter((line) => !isAdded.has(line) && depthOf(lines[line - 1] ?? '') === depth)
        .map((line) => lines[line - 1] ?? '')
        .filter((text) => namesOn(text).length > 0);
    };
    const last = added.at(-1)?.newLine ?? first.newLine;
    const sides = [walk(range(first.newLine - REACH, first.newLine).toReversed()), walk(range(last, last + REACH))];
    const near = range(0, MAX_PEERS).flatMap((rank) => sides.flatMap((side) => side.slice(rank, rank + 1)));
    const outermost = code
      .map(({ text }) => text)
      .filter((text) => depthOf(text) === depth && !LOCAL_VARIABLE.test(text));
    const own = new Set(outermost.flatMap(namesOn));
    const shapes = new Set(outermost.map(shapeOf));
    const kept = replaced.filter((name) => own.has(name));
    const peers = [
      { names: kept, isAlike: kept.length > 0 && outermost.some((text) => /[,|]/.test(text)) },
      ...near.slice(0, MAX_PEERS).map((text) => ({
        names: namesOn(text).filter((name) => !own.has(name)),
        isAlike: shapes.has(shapeOf(text)),
      })),
    ];
    const old = new Set([...replaced, ...near.flatMap(namesOn)]);
    const above = lines.slice(Math.max(0, first.newLine - 4 * REACH), first.newLine);
    return [
      {
        added: [...own]
          .filter((name) => !old.has(name) && (!locals.has(name) || peers.some(({ isAlike }) => isAlike)))
          .slice(0, MAX_SIBLINGS),
        peers: peers.map((peer) => ({ ...peer, names: [...new Set(peer.names)].slice(0, MAX_SIBLINGS) })),
        owner: definedIn(above.findLast((text) => depthOf(text) < depth) ?? ''),
      },
    ];
  });
}

/** A new file's siblings are the other files of its folder, which a registry or a router may list. */
function fileAmongPeers(path: string, index: CodeIndex): Site {
  const { dir, ext, name } = posix.parse(path);
  const peers = [...index.byPath.keys()]
    .filter((other) => other !== path && other.endsWith(ext) && posix.dirname(other) === (dir || '.'))
    .map((other) => ({ names: [posix.parse(other).name], isAlike: false }));
  return { added: [name], peers: peers.slice(0, MAX_SIBLINGS), owner: null };
}

function depthOf(line: string): number {
  return line.trim() ? line.search(/\S/) : Infinity;
}

/** The first marks of a line, which like lines share: `"` and `:` for the keys of a table. */
function shapeOf(line: string): string {
  return line
    .replace(/[\w\s?*[\]<>.$-]/g, '')
    .slice(0, 2)
    .replace(/:.*/, ':');
}

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

export function namesOn(line: string): string[] {
  if (line.length > LONGEST_LINE || COMMENT.test(line) || isImport(line)) return [];
  // The words of a message are not names.
  const code = line.replace(/(["'`])([^"'`]*)\1/g, (whole, _, text: string) => (/\w \w+ \w/.test(text) ? '' : whole));
  const [bare = ''] = code.split(/\s(?:\/\/|#)\s/);
  return PROSE.test(bare) ? [] : identifiersIn(bare).filter((name) => !LANGUAGE_WORDS.has(name) && name !== 'if');
}
