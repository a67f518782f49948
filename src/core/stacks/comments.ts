import { type Syntax, syntaxOf } from './syntax.js';
import { bracketBalance, type Token, tokenizer } from './tokenizer.js';

/** Replaces each character of a comment, except white space. */
export const BLANK = '·';

const EMBEDDED = /(<(script|style)\b[^<>]*>)([^]*?)(?=<\/\2|$)/gi;
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/\*|\*[ /]|#\s|--\s).*/gm;

/**
 * The text with its comments and docstrings blanked out, and every other character in its place.
 * In a file of an unknown language, only the lines that start like a comment are blanked.
 */
export function blankComments(path: string, text: string): string {
  const syntax = syntaxOf(path);
  if (!syntax) return text.replace(COMMENT_LINE, blank);
  if (syntax !== syntaxOf('html')) return blankWith(syntax, text);
  // Scripts and styles go first. A markup comment around one then blanks the rest of it.
  const blankEmbedded = (_: string, tag: string, name: string, code: string) =>
    tag + blankComments(name.toLowerCase() === 'script' ? 'js' : 'scss', code);
  return blankWith(syntax, text.replace(EMBEDDED, blankEmbedded));
}

function blankWith(syntax: Syntax, text: string): string {
  const lines = text.split(/(?<=\n|\r(?!\n))/).map(tokenizer(syntax, true));
  if (syntax === syntaxOf('py')) markDocstrings(lines);
  return lines
    .map((tokens) => tokens.map(({ kind, text }) => (kind.startsWith('comment') ? blank(text) : text)).join(''))
    .join('');
}

/** Turns each Python string that is a statement of its own into a comment, since it does nothing. */
function markDocstrings(lines: Token[][]): void {
  let depth = 0;
  let quotes = 0;
  let statement: Token[] = [];
  for (const tokens of lines) {
    for (const token of tokens) statement.push(token);
    depth = Math.max(0, depth + bracketBalance(tokens));
    quotes += tokens.filter(({ kind }) => kind === 'quote').length;
    const last = tokens.findLast(({ text }) => text.trim());
    if (depth > 0 || quotes % 2 === 1 || (last?.kind === 'code' && last.text.trimEnd().endsWith('\\'))) continue;
    const isOnlyString =
      quotes > 0 && statement.every(({ kind, text }) => kind !== 'code' || /^[rub]{0,2}$/i.test(text.trim()));
    if (isOnlyString) for (const token of statement) token.kind = 'comment';
    [statement, quotes] = [[], 0];
  }
}

function blank(text: string): string {
  return text.replace(/\S/g, BLANK);
}

/** Tags that only describe code. Any other tag, such as `@Route` or `@jsx`, may be read by a tool. */
const PROSE_TAG =
  /@(?:todo|fixme|note|param|arg|returns?|throws|raises?|see|link|author|since|version|example|brief|details|remarks|summary|description|copyright|license)\b/i;
const DIRECTIVES = [
  /^#!/,
  /\/\/(?:go:\w+|export |extern |line |#\s?source\w*URL=| ?\+\w+| ?swift-tools-version|\/ ?<reference )|^\s*(?:\/\/ ?)?#cgo /,
  /^\s*#\s*(?:-\*-|(?:(?:en)?coding|frozen_string_literal|typed|cython|distutils|syntax|escape|check)\s*[:=]|\/\/\/ script|Requires -|SBATCH|PBS|compdef|cloud-config)/i,
  /#\s*(?:noqa\b|(?:type|pragma|pylint|rubocop):)|(?:\/\/|\/\*)\s*(?:eslint-|nolint|[#@]__PURE__|webpack[A-Z]\w+:)/,
  /--\s*(?:\+(?:goose|migrate) |migrate:|name: \w+ :|changeset |liquibase )|\/\*[+!]/,
  /<!--\s*(?:\[if |#include |ko )/,
];
const ANNOTATION = /^\s*(?:\/\*+|\*|\/\/+|#|--)\s*@[A-Za-z]/;

/** Whether a line's comment is read by a compiler, a framework or the system, so that it works like code. */
export function isDirective(line: string): boolean {
  return DIRECTIVES.some((pattern) => pattern.test(line)) || (ANNOTATION.test(line) && !PROSE_TAG.test(line));
}
