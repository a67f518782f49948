// Which of a spec's requirements a pull request says that it takes on.
import { CLOSING } from '../../../core/text/links.js';
import { withoutCodeBlocks, visibleMarkdown } from '../../../core/text/markdown.js';
import type { PullText } from '../tracker.js';
import type { SpecItem } from './formats.js';

const TAKES_ON = new RegExp(
  String.raw`\b(?:${CLOSING}|implement(?:s|ed)?|cover(?:s|ed)?|address(?:es|ed)?|complete[sd]?|satisf(?:y|ies)|delivers?|takes? on|in scope)\b|^\W*(?:requirements?|scenarios?|scope|spec)\W*(?::|$)`,
  'i',
);
const LEAVES_OUT =
  /\b(?:not|never|without|except|later|follow-?up|defer(?:s|red)?|out of scope|left|leaves?|future|todo|remain(?:s|ing)?|already|will|depends)\b|n['’]t\b|^\s*[-*+] \[ \]/i;
// A clause also ends before a word such as "but" or "except".
const CLAUSE_END = /[.;!?](?:\s|$)|(?=\b(?:but|except|leaving)\b|, not\b)/i;
const RANGE =
  /([\w.-]{0,40}\d)\s?(?:\.{2,3}|[–—]|\s(?:-|to|through)\s)\s?((?:[a-z]{1,20}[-_]?)?(?:[a-z]{1,20}[-_]){0,3}\d[\d.]{0,9})/gi;

/** The description without block quotes, HTML comments and code blocks. */
export function descriptionText(body: string): string {
  return withoutCodeBlocks(visibleMarkdown(body))
    .replace(/^[ \t]*>.*/gm, '')
    .replace(/[`*]{1,2}(?! )|(?<=\S)[`*]{1,2}/g, '');
}

/** The title, and each clause that claims work: it has a verb such as "implements", is under such a heading, or names `path`. */
export function claimsIn({ title, body }: Pick<PullText, 'title' | 'body'>, path?: string): string[] {
  let listing = false;
  const lines = descriptionText(body)
    .split('\n')
    .flatMap((line) => {
      const isHeading = /^#{1,6} |:\s*$/.test(line);
      const isUnder = listing && !isHeading;
      if (isHeading) listing = TAKES_ON.test(line) && !LEAVES_OUT.test(line);
      return clausesOf(line).filter((clause) => isUnder || TAKES_ON.test(clause) || (path && clause.includes(path)));
    });
  return [...clausesOf(title), ...lines];
}

function clausesOf(line: string): string[] {
  return line.split(CLAUSE_END).filter((clause) => !LEAVES_OUT.test(clause));
}

/** The items that the claims name by id, by a range of ids, or by title. */
export function namedIn(claims: string[], items: SpecItem[]): SpecItem[] {
  const text = claims.join('\n').toLowerCase();
  const at = (id = '') => items.findIndex((item) => item.id.toLowerCase() === id.replace(/\.$/, ''));
  const ranges = [...text.matchAll(RANGE)]
    .map(([, from, to]) => [at(from), at(to)] as const)
    .filter(([from]) => from >= 0);
  return items.filter(
    ({ id, aliases }, index) =>
      [id, ...aliases].some((name) => containsName(text, name.toLowerCase())) ||
      ranges.some(([from, to]) => from <= index && index <= to),
  );
}

/** `FR-1` is not in `FR-10`, nor `1.2` in `1.2.3`, nor `export` in `specs/export/spec.md`. */
export function containsName(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at + name.length, at + name.length + 2)];
    if (!/(?:[\w/-]|\w\.)$/.test(before) && !/^(?:[\w/]|[.-]\w)/.test(after)) return true;
  }
  return false;
}
