// A new field, case or flag is added beside others of its kind. Code that handles those, and not the new one, is where a
// feature is most often left unfinished.
import { addedLines, type FileDiff } from '../../core/diff/parse.js';
import type { Block, CodeIndex, Lead } from './code-index.js';
import { sitesIn } from './edit-sites.js';
import { keyOf, wordsOfName } from './terms.js';

const MAX_SITES = 300;
const MAX_ADDITIONS = 16;
const SHORTEST_ROOT = 7;
const MAX_PLACES = 80;
const MAX_SIBLINGS = 12;

/** A name that the change adds, and the names beside it. All maps are by key. */
interface Addition {
  name: string;
  paths: Set<string>;
  /** The types and functions that it was added to. */
  owners: Set<string>;
  /** How closely each sibling stands to it, summed over the places where it was added. */
  siblings: Map<string, { name: string; closeness: number }>;
}

/** `asked` holds the words of the requirements. A name that they mention is more likely the feature itself. */
export function siblingLeads(diffs: FileDiff[], index: CodeIndex, asked: Set<string>): Lead[] {
  const additions = new Map<string, Addition>();
  const sites = diffs.flatMap((diff) => sitesIn(diff, index).map((site) => ({ ...site, path: diff.path })));
  for (const { added, peers, path, owner } of sites.slice(0, MAX_SITES)) {
    for (const name of added) {
      const addition: Addition = additions.get(keyOf(name)) ?? {
        name,
        paths: new Set(),
        owners: new Set(),
        siblings: new Map(),
      };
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

  const addedByPath = new Map(diffs.map((diff) => [diff.path, addedLines(diff)]));
  const isAddedIn = (key: string, { path, start, end }: Block) =>
    addedByPath.get(path)?.some(({ newLine, text }) => newLine >= start && newLine <= end && keyOf(text).includes(key));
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
    .flatMap(({ addition, weight }) => {
      // Code that has the new `retries` does not also need `DEFAULT_RETRIES` or `RetriesSchema`.
      const key = keyOf(addition.name);
      const roots = [...additions.keys()].filter((other) => other.length >= SHORTEST_ROOT && key.includes(other));
      return placesWithout(addition, weight, index).filter(({ block }) => !roots.some((root) => block.names.has(root)));
    });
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
