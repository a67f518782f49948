// How a pull request links tickets that have keys such as PROJ-12.
import { proseOf, isDenied } from '../../core/text/links.js';
import type { Wanted } from './family.js';
import type { Naming } from './tracker.js';

/** One tracker's keys, and its words as patterns. */
export interface Wording {
  /** What may stand before the number. No other key is ever read. */
  prefixes: string[];
  words: {
    closing: string;
    part: string;
    /** Keeps a key in the title from being a link. */
    relating?: string;
    /** Undoes any link. */
    unlinking?: string;
  };
  /** A merge closes what is linked whole. */
  closes: boolean;
  /** The key in the address of a ticket's page. */
  keyAt(url: URL): string | undefined;
}

export const KEY = /^[A-Z\d]\w*-\d{1,9}$/i;
const NEVER = '(?!)';
const REFERENCE = String.raw`\[?(?:https?://[^\s<>()\]]{1,300}|\w{1,50}-\d{1,9}(?![a-z\d]|\.\d))\]?`;
const NEXT = String.raw`(?:[ \t]*[,&+][ \t]*(?:and[ \t]+)?|[ \t]+(?:and[ \t]+)?)`;
// Undoing a ticket's work is not doing it.
const REVERT = /^revert\b/i;

export function projectOf(key: string): string {
  return key.slice(0, key.lastIndexOf('-')).toUpperCase();
}

/** The key that a name gives, as itself or as the address of its page. */
export function keyIn(name: string, wording: Wording): string | undefined {
  const bare = name.trim().replace(/^\[|[\].,;:!?]{1,3}$/g, '');
  const url = /^https?:/i.test(bare) ? URL.parse(bare) : null;
  const key = url ? wording.keyAt(url) : bare;
  return key && KEY.test(key) ? key.toUpperCase() : undefined;
}

/** Keys in the title or the branch, or after one of the words. A passing mention is no link. */
export function findKeys({ title, body, branch }: Naming, wording: Wording): Wanted[] {
  const { prefixes, words } = wording;
  if (prefixes.length === 0) return [];
  const whole = wording.closes ? 'closes' : 'named';
  const prose = `${REVERT.test(title) ? '' : title}\n${proseOf(body)}`;
  const after = (pattern = NEVER, denied = false) => keysAfter(pattern, prose, wording, denied);
  const bare = (text: string) => (REVERT.test(text) ? [] : keysMentioned(text, wording));

  const links = new Map<string, Wanted>();
  const related = after(words.relating);
  for (const ref of [...bare(title).filter((key) => !related.includes(key)), ...bare(branch)])
    links.set(ref, { ref, link: whole, implied: true });
  // "Does not close" says of the branch's ticket that this is not all of it.
  for (const ref of after(words.closing, true)) if (links.has(ref)) links.set(ref, { ref, link: 'part' });
  for (const ref of after(words.part)) links.set(ref, { ref, link: 'part' });
  // "Partially implements" is no closing word.
  for (const ref of after(`(?<!(?:partially|partly) )(?:${words.closing})`)) links.set(ref, { ref, link: whole });
  for (const ref of after(words.unlinking)) links.delete(ref);
  return [...links.values()].filter(({ ref }) => prefixes.includes(projectOf(ref)));
}

export function keysMentioned(text: string, { prefixes }: Wording): string[] {
  const key = new RegExp(String.raw`(?<![a-z\d])(?:${prefixes.join('|') || NEVER})-\d{1,9}(?![a-z\d]|\.\d)`, 'gi');
  return [...new Set(text.match(key)?.map((found) => found.toUpperCase()))];
}

/** One word covers a list. */
function keysAfter(words: string, prose: string, wording: Wording, denied: boolean): string[] {
  const link = new RegExp(
    String.raw`(?<![\w-])(?:${words})(?::[ \t]*|[ \t]+)(${REFERENCE}(?:${NEXT}${REFERENCE}){0,50})`,
    'gi',
  );
  return [...prose.matchAll(link)]
    .filter(({ index }) => isDenied(prose, index) === denied)
    .flatMap(([, list = '']) => list.match(new RegExp(REFERENCE, 'gi')) ?? [])
    .flatMap((name) => keyIn(name, wording) ?? []);
}
