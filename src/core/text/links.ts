import { dropInvisible } from './invisible.js';
import { proseIn } from './markdown.js';

export interface IssueAddress {
  owner: string;
  repo: string;
  number: number;
}

/** `closes`: merging closes it. `part`: the change declares itself one part of it. `named`: given by a setting. */
export type LinkKind = 'closes' | 'part' | 'named';

export interface IssueLink extends IssueAddress {
  link: 'closes' | 'part';
}

/** The repository that a bare `#N` belongs to. */
export interface HomeRepository {
  owner: string;
  repo: string;
  serverUrl: string;
}

export const CLOSING = String.raw`close[sd]?|fix(?:e[sd])?|resolve[sd]?`;
export const PARTIAL = String.raw`part(?: \d{1,3})? of|towards?|contributes to|(?:partially|partly) (?:address|implement)(?:es|s)?`;
const REFERENCE = String.raw`https?://[^\s<>()]{1,300}|(?:[\w.-]{1,100}/[\w.-]{1,100})?#\d+\b|GH-\d+\b`;
const LINK = new RegExp(String.raw`(?<![\w-])(?:(${CLOSING})|${PARTIAL})(?::[ \t]*|[ \t]+)(${REFERENCE})`, 'gi');
const NEGATION =
  /(?:\b(?:not|never|cannot|without|nor)|n['’]t)(?: (?:yet|fully|completely|entirely|quite|really|actually|a|to))* $/i;
const NEXT_IN_LIST = new RegExp(
  String.raw`(?:[ \t]*[,&+][ \t]*(?:and[ \t]+)?|[ \t]+(?:and[ \t]+)?)(${REFERENCE})`,
  'iy',
);
const MENTION = new RegExp(String.raw`(?<![\w&/-])(?:${REFERENCE})`, 'gi');
const QUOTING_HTML = /<(code|pre|blockquote)\b[\s\S]*?(?:<\/\1>|$)/gi;
const INLINE_LINK = /\[[^[\]\n]{0,300}\]\(([^\s()]{1,300})\)/g;
const EMPHASIS = /<\/?(?:b|i|em|strong)>|\*|(?<!\S)_{1,3}|_{1,3}(?![^\s:.,])/gi;
// Replaces removed text, so that the words on either side do not join.
const GAP = '\n';

/**
 * The issues that a description closes, or says that it is part of. A plain mention does not count. Nor does "does not
 * close #1", unless `intoDefault` is set: on a merge into the default branch, GitHub closes the issue anyway.
 */
export function findLinks(description: string, home: HomeRepository, intoDefault = false): IssueLink[] {
  const links = new Map<string, IssueLink>();
  for (const { index, input, 1: closing, 2: reference = '' } of proseOf(description).matchAll(LINK)) {
    const address = addressOf(reference, home);
    if (!address || (isNegated(input, index) && !(closing && intoDefault))) continue;
    const key = `${address.owner}/${address.repo}#${address.number}`.toLowerCase();
    if (links.get(key)?.link !== 'closes') links.set(key, { ...address, link: closing ? 'closes' : 'part' });
  }
  return [...links.values()];
}

/** Whether a description says `Part of` and then this ref, which may be a ticket's key. */
export function declaresPart(description: string, ref: string): boolean {
  const parts = proseOf(description).matchAll(
    new RegExp(String.raw`(?<![\w-])(?:${PARTIAL}):?[ \t]+([\w./#-]*\w)`, 'gi'),
  );
  return [...parts].some(
    ({ index, input, 1: name }) => name?.toLowerCase() === ref.toLowerCase() && !isNegated(input, index),
  );
}

/** Issues that are listed after a link without their own keyword, such as #3 in "Closes #1, #3". */
export function listedAfterLinks(description: string, home: HomeRepository): IssueAddress[] {
  const prose = proseOf(description);
  const references: string[] = [];
  for (const link of prose.matchAll(LINK)) {
    NEXT_IN_LIST.lastIndex = link.index + link[0].length;
    for (let next: RegExpExecArray | null; (next = NEXT_IN_LIST.exec(prose)); ) references.push(next[1] ?? '');
  }
  return references.flatMap((reference) => addressOf(reference, home) ?? []);
}

export function findMentions(description: string, home: HomeRepository): IssueAddress[] {
  return [...proseOf(description).matchAll(MENTION)].flatMap(([reference]) => addressOf(reference, home) ?? []);
}

/** Whether a negation, such as "not", comes just before the word at `index`. */
export function isNegated(prose: string, index: number): boolean {
  return NEGATION.test(prose.slice(Math.max(0, index - 60), index));
}

function addressOf(reference: string, home: HomeRepository): IssueAddress | null {
  return parseIssueRef(reference.replace(/[.,;:!?]{1,3}$/, ''), home);
}

/** Whether a description holds anything besides its links. */
export function saysMoreThanLinks(description: string): boolean {
  return /\p{L}/u.test(description.replace(LINK, ''));
}

/** Reads `N`, `#N`, `GH-N`, `owner/repo#N`, or an issue's URL on the home server. */
export function parseIssueRef(text: string, home: HomeRepository): IssueAddress | null {
  const reference = text.trim();
  const match = /^https?:/i.test(reference)
    ? /^\/([\w.-]+)\/([\w.-]+)\/(?:issues|pulls?)\/(\d{1,9})(?:\/|$)/i.exec(pathOnServer(reference, home.serverUrl))
    : /^(?:([\w.-]+)\/([\w.-]+)#|#|GH-)?(\d{1,9})$/i.exec(reference);
  if (!match) return null;
  const [, owner = home.owner, repo = home.repo, number] = match;
  const isDots = (name: string) => /^\.+$/.test(name);
  return Number(number) > 0 && !isDots(owner) && !isDots(repo) ? { owner, repo, number: Number(number) } : null;
}

function pathOnServer(address: string, serverUrl: string): string {
  if (!URL.canParse(address)) return '';
  const url = new URL(address);
  const server = new URL(serverUrl);
  const prefix = server.pathname.replace(/\/$/, '');
  const isOnServer = url.host.replace(/^www\./, '') === server.host && url.pathname.startsWith(prefix);
  return isOnServer ? url.pathname.slice(prefix.length) : '';
}

export function proseOf(description: string): string {
  const prose = proseIn(dropInvisible(description));
  return prose
    .replace(QUOTING_HTML, GAP)
    .replace(INLINE_LINK, '$1 ')
    .replace(EMPHASIS, '')
    .replace(/\p{Zs}/gu, ' ');
}
