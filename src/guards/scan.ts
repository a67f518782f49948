import { type FileDiff, type Hunk, hunkLines } from '../diff/parse.js';
import { isKind } from '../stacks/file-kind.js';
import type { Views } from '../stacks/languages/conventions.js';
import { type Language, languageOf } from '../stacks/stacks.js';
import { lineLexer } from './lexer.js';

export interface SourceLine extends Views {
  sign: ' ' | '+' | '-';
  /** In the old file for a removed line, otherwise in the new. */
  number: number;
  text: string;
}

/** A run of changed lines with no unchanged line between them. */
export interface Block {
  added: SourceLine[];
  removed: SourceLine[];
}

export interface ScannedFile extends Omit<FileDiff, 'hunks'>, Block {
  language: Language | null;
  hunks: SourceLine[][];
  blocks: Block[];
}

export function scan(file: FileDiff): ScannedFile {
  const language = languageOf(file.path);
  const hunks = file.hunks.map((hunk) => (isKind(file.path, 'prose') ? asProse(hunk) : asSource(hunk, language)));
  const blocks = hunks.flatMap(blocksOf);
  const [added, removed] = [blocks.flatMap((block) => block.added), blocks.flatMap((block) => block.removed)];
  return { ...file, language, hunks, blocks, added, removed };
}

function asSource(hunk: Hunk, language: Language | null): SourceLine[] {
  const [lexOld, lexNew] = [lineLexer(language, hunk.oldStart <= 1), lineLexer(language, hunk.newStart <= 1)];
  return hunkLines(hunk).map(({ sign, text, oldLine, newLine }) => {
    if (sign === '-') return { sign, text, number: oldLine, ...lexOld(text) };
    const after = lexNew(text);
    const before = sign === ' ' ? lexOld(text) : after;
    // Wrapping a line in a block comment removes it without touching it.
    if (before.code !== '' && after.code === '') return { sign: '-', text, number: oldLine, ...before };
    return { sign, text, number: newLine, ...after };
  });
}

function asProse(hunk: Hunk): SourceLine[] {
  return hunkLines(hunk).map(({ sign, text, oldLine, newLine }) => {
    const words = text.replace(/\s+/g, ' ').trim();
    return { sign, text, number: sign === '-' ? oldLine : newLine, code: '', literal: words, comment: words };
  });
}

function blocksOf(lines: SourceLine[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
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

/** Returns a test that succeeds once for each of `keys`: it pairs what one side of a diff lost with what the other gained. */
export function pairWith(keys: string[]): (key: string) => boolean {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => {
    const left = counts.get(key) ?? 0;
    if (left > 0) counts.set(key, left - 1);
    return left > 0;
  };
}

/** More than a comment, a blank or a lone bracket. */
export function isSubstantial(line: SourceLine): boolean {
  return /[\p{L}\d]/u.test(line.literal);
}

export function indentOf(line: SourceLine): number {
  return line.text.length - line.text.trimStart().length;
}
