import { type FileDiff, type Hunk, hunkLines } from '../diff/parse.js';
import type { Finding } from '../result/requirement.js';
import { isKind } from '../stacks/file-kind.js';
import type { LineViews } from '../stacks/languages/conventions.js';
import { type Language, languageOf } from '../stacks/stacks.js';
import { lineLexer } from './lexer.js';

export interface SourceLine extends LineViews {
  sign: ' ' | '+' | '-';
  /** In the old file for a removed line, otherwise in the new. */
  number: number;
  text: string;
}

/** A run of changed lines with no unchanged line between them. */
export interface ChangeBlock {
  added: SourceLine[];
  removed: SourceLine[];
}

export interface ScannedFile extends Omit<FileDiff, 'hunks'>, ChangeBlock {
  language: Language | null;
  hunks: SourceLine[][];
  blocks: ChangeBlock[];
}

export function scan(file: FileDiff): ScannedFile {
  const language = languageOf(file.path);
  const hunks = file.hunks.map((hunk) => (isKind(file.path, 'prose') ? asProse(hunk) : asSource(hunk, language)));
  const blocks = hunks.flatMap(changeBlocks);
  const [added, removed] = [blocks.flatMap((block) => block.added), blocks.flatMap((block) => block.removed)];
  return { ...file, language, hunks, blocks, added, removed };
}

function asSource(hunk: Hunk, language: Language | null): SourceLine[] {
  const [lexOld, lexNew] = [lineLexer(language, hunk.oldStart <= 1), lineLexer(language, hunk.newStart <= 1)];
  return hunkLines(hunk).map(({ sign, text, oldLine, newLine }) => {
    if (sign === '-') return sourceLine(sign, text, oldLine, lexOld(text));
    const after = lexNew(text);
    const before = sign === ' ' ? lexOld(text) : after;
    // Wrapping a line in a block comment removes it without touching it.
    if (before.code !== '' && after.code === '') return sourceLine('-', text, oldLine, before);
    return sourceLine(sign, text, newLine, after);
  });
}

// Copies the fields one by one, because an object spread here takes as long as the lexing.
function sourceLine(sign: SourceLine['sign'], text: string, number: number, views: LineViews): SourceLine {
  return { sign, text, number, code: views.code, literal: views.literal, comment: views.comment };
}

function asProse(hunk: Hunk): SourceLine[] {
  return hunkLines(hunk).map(({ sign, text, oldLine, newLine }) => {
    const words = text.replace(/\s+/g, ' ').trim();
    return { sign, text, number: sign === '-' ? oldLine : newLine, code: '', literal: words, comment: words };
  });
}

function changeBlocks(lines: SourceLine[]): ChangeBlock[] {
  const blocks: ChangeBlock[] = [];
  let open: ChangeBlock | undefined;
  for (const line of lines) {
    if (line.sign === ' ') {
      open = undefined;
      continue;
    }
    if (!open) blocks.push((open = { added: [], removed: [] }));
    (line.sign === '+' ? open.added : open.removed).push(line);
  }
  return blocks;
}

/** Returns a predicate that is true once for each entry of `keys`. It pairs removed lines with added ones. */
export function matchOnce(keys: string[]): (key: string) => boolean {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => {
    const left = counts.get(key) ?? 0;
    if (left > 0) counts.set(key, left - 1);
    return left > 0;
  };
}

/** More than a comment, a blank or a lone bracket. */
export function hasContent(line: SourceLine): boolean {
  return /[\p{L}\d]/u.test(line.literal);
}

export function indentOf(line: SourceLine): number {
  return line.text.length - line.text.trimStart().length;
}

const MAX_CITED_LINES = 3;
const MAX_QUOTE_LENGTH = 200;

/** A finding that reads "PATH `what`." and cites the first few of `lines`. */
export function weakeningFinding(
  file: ScannedFile,
  what: string,
  lines: SourceLine[],
  kind: Finding['kind'] = 'weakened-check',
): Finding {
  const evidence = lines.slice(0, MAX_CITED_LINES).map((line) => ({
    kind: 'lines' as const,
    path: line.sign === '-' ? file.oldPath : file.path,
    side: line.sign === '-' ? ('base' as const) : ('head' as const),
    start: line.number,
    end: line.number,
    quote: line.text.trim().slice(0, MAX_QUOTE_LENGTH),
    changed: true,
  }));
  return { kind, summary: `${file.path} ${what}.`, basis: 'read', evidence };
}
