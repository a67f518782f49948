// How a pull request links tickets that have keys such as PROJ-12.
import { proseOf, isNegated } from '../../core/text/links.js';
import type { IssueLink } from './relatives.js';
import type { PullText } from './tracker.js';

/** The form of one tracker's keys, and regular expressions for its linking words. */
export interface KeySyntax {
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
// A revert names the ticket that it undoes, so that is not a link.
const REVERT = /^revert\b/i;

export function projectOf(key: string): string {
  return key.slice(0, key.lastIndexOf('-')).toUpperCase();
}

/** The key in a name, which is either the key itself or a ticket's URL. */
export function keyIn(name: string, syntax: KeySyntax): string | undefined {
  const bare = name.trim().replace(/^\[|[\].,;:!?]{1,3}$/g, '');
  const url = /^https?:/i.test(bare) ? URL.parse(bare) : null;
  const key = url ? syntax.keyAt(url) : bare;
  return key && KEY.test(key) ? key.toUpperCase() : undefined;
}

/** Keys in the title or the branch, or after one of the words. Any other mention is not a link. */
export function findKeys({ title, body, branch }: PullText, syntax: KeySyntax): IssueLink[] {
  const { prefixes, words } = syntax;
  if (prefixes.length === 0) return [];
  const whole = syntax.closes ? 'closes' : 'named';
  const prose = `${REVERT.test(title) ? '' : title}\n${proseOf(body)}`;
  const after = (pattern = NEVER, denied = false) => keysAfter(pattern, prose, syntax, denied);
  const bare = (text: string) => (REVERT.test(text) ? [] : keysMentioned(text, syntax));

  const links = new Map<string, IssueLink>();
  const related = after(words.relating);
  for (const ref of [...bare(title).filter((key) => !related.includes(key)), ...bare(branch)])
    links.set(ref, { ref, link: whole, implied: true });
  // "Does not close PROJ-1" turns a link from the title or branch into a partial one.
  for (const ref of after(words.closing, true)) if (links.has(ref)) links.set(ref, { ref, link: 'part' });
  for (const ref of after(words.part)) links.set(ref, { ref, link: 'part' });
  // "Partially implements" is not a closing word.
  for (const ref of after(`(?<!(?:partially|partly) )(?:${words.closing})`)) links.set(ref, { ref, link: whole });
  for (const ref of after(words.unlinking)) links.delete(ref);
  return [...links.values()].filter(({ ref }) => prefixes.includes(projectOf(ref)));
}

/** Whether the title starts with the key or has it in brackets, as people write a deliberate link. */
export function isTitleTag(key: string, title: string): boolean {
  return new RegExp(String.raw`(?:^\W*(?:\w+!?:\s*)?|[[(])${key}(?!\w)`).test(title);
}

export function keysMentioned(text: string, { prefixes }: KeySyntax): string[] {
  const key = new RegExp(String.raw`(?<![a-z\d])(?:${prefixes.join('|') || NEVER})-\d{1,9}(?![a-z\d]|\.\d)`, 'gi');
  return [...new Set(text.match(key)?.map((found) => found.toUpperCase()))];
}

/** One linking word applies to a whole list of keys. */
function keysAfter(words: string, prose: string, syntax: KeySyntax, denied: boolean): string[] {
  const link = new RegExp(
    String.raw`(?<![\w-])(?:${words})(?::[ \t]*|[ \t]+)(${REFERENCE}(?:${NEXT}${REFERENCE}){0,50})`,
    'gi',
  );
  return [...prose.matchAll(link)]
    .filter(({ index }) => isNegated(prose, index) === denied)
    .flatMap(([, list = '']) => list.match(new RegExp(REFERENCE, 'gi')) ?? [])
    .flatMap((name) => keyIn(name, syntax) ?? []);
}
