import { lineLexer } from '../../core/guards/lexer.js';
import { isImplicit, declaresType, definedIn, LANGUAGE_WORDS } from '../../core/stacks/definitions.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { splitLines } from './listing.js';

const MAX_NESTING = 30;
const MAX_SIGNATURE_LINES = 30;
const LONGEST_SIGNATURE = 1500;
const CLOSING = /^(?:[)\]}{]|end\b|where\b)/;
const STILL_OPEN = /(?:[{(:[]|=>|^where.*)$/;
const IN_STRING = /^(?:"{3}|'{3}|`)/;
const DELIMITER = /^[rbfu]{0,2}(?:"{3}|'{3})+$/;

/** A function, class or constant. Lines count from 1, and `start` includes its decorators. */
export interface Definition {
  name: string;
  start: number;
  header: number;
  end: number;
  parent: Definition | null;
  isType: boolean;
}

/** The structure of a source file, derived from indentation. In formatted code, that matches the syntax. */
export interface Outline {
  path: string;
  lines: string[];
  /** Each line without comments or the contents of strings. */
  code: string[];
  definitions: Definition[];
  /** The innermost definition around each line, indexed from 0. */
  owners: (Definition | null)[];
}

export function outlineOf(path: string, text: string): Outline {
  const language = languageOf(path);
  const lines = splitLines(text);
  const lex = lineLexer(language, true);
  const code = language ? lines.map((line) => lex(line).code) : lines;
  const definitions = language ? definitionsOf(lines, code) : [];
  const owners = lines.map((): Definition | null => null);
  for (const definition of definitions) owners.fill(definition, definition.start - 1, definition.end);
  return { path, lines, code, definitions, owners };
}

function definitionsOf(lines: string[], code: string[]): Definition[] {
  const definitions: Definition[] = [];
  const open: { definition: Definition; depth: number }[] = [];
  for (const [index, text] of code.entries()) {
    if (!text) continue;
    const depth = IN_STRING.test(text) ? Infinity : (lines[index] ?? '').search(/\S/);
    const closes = CLOSING.test(text);
    while ((open.at(-1)?.depth ?? -1) >= depth + Number(closes)) open.pop();
    for (const { definition } of open) definition.end = index + 1;
    if (closes && open.at(-1)?.depth === depth && !STILL_OPEN.test(text)) open.pop();

    const name = depth === Infinity || open.length > MAX_NESTING ? null : nameAt(code, index, ' '.repeat(depth));
    if (!name) continue;
    let start = index + 1;
    while (/^(?:@|#\[)/.test(code[start - 2] ?? '')) start--;
    const parent = open.at(-1)?.definition ?? null;
    const definition = { name, start, header: index + 1, end: index + 1, parent, isType: declaresType(text) };
    definitions.push(definition);
    open.push({ definition, depth });
  }
  return definitions;
}

/** The name that a line declares. Parameters are skipped, since they may be wrapped or hold brackets of their own. */
function nameAt(code: string[], index: number, indent: string): string | null {
  const text = code[index] ?? '';
  const name = definedIn(indent + text);
  const opening = text.indexOf('(');
  if (name || opening < 1 || text.length > LONGEST_SIGNATURE) return name;
  let open = 0;
  let seen = 0;
  for (let line = index; line < Math.min(code.length, index + MAX_SIGNATURE_LINES); line++) {
    const part = code[line] ?? '';
    if ((seen += part.length) > LONGEST_SIGNATURE) break;
    for (let at = line === index ? opening : 0; at < part.length; at++) {
      if (part[at] === '(') open++;
      if (part[at] !== ')' || --open > 0) continue;
      const brace = code[line + 1] === '{' ? ' {' : '';
      return definedIn(`${indent}${text.slice(0, opening)}()${part.slice(at + 1)}${brace}`);
    }
  }
  return null;
}

export function isLocal({ parent }: Definition): boolean {
  return parent !== null && !parent.isType;
}

/** The name that other code uses for a definition: its own, or for a local one that of its parent. */
export function reachableName(definition: Definition | null): string[] {
  if (!definition) return [];
  return isImplicit(definition.name) || isLocal(definition) ? reachableName(definition.parent) : [definition.name];
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function linesNear(lines: number[], radius: number): Set<number> {
  return new Set(lines.flatMap((line) => range(line - radius, line + radius)));
}

/** The lines from `first` to `last`, with no more than `prose` lines of any one comment or docstring. */
export function condensed({ lines, code }: Outline, first: number, last: number, prose: number): number[] {
  let run = 0;
  return range(Math.max(1, first), Math.min(last, lines.length)).filter((line) => {
    const text = code[line - 1] ?? '';
    run = text === '' || DELIMITER.test(text) ? run + 1 : 0;
    return run <= prose;
  });
}

/** The lines that declare a definition and the definitions around it. */
export function headersOf(definition: Definition | null): number[] {
  return definition ? [...headersOf(definition.parent), ...range(definition.start, definition.header)] : [];
}

export function namesIn(code: string): string[] {
  return (code.match(/[A-Za-z_$][\w$]{1,80}/g) ?? []).filter((name) => !LANGUAGE_WORDS.has(name));
}
