// These take code whose comments are blanked.
/** Takes the place of each character of a comment but white space. */
export const BLANK = '·';
import { languageOf, type Language } from './stacks.js';

const OTHER_LANGUAGE = /\.(swift|dart|exs?|erl|hs|lua|pl|clj|zig|jl|r|fs|vue|svelte)$/i;

/** Wider than `languageOf`: any language that programs are written in. */
export function programLanguageOf(path: string): string | null {
  return languageOf(path) ?? OTHER_LANGUAGE.exec(path)?.[1]?.toLowerCase() ?? null;
}

const HAS_BODY = /\)[^;{}()]{0,200}[{=]|=>|->\s*\{|\bget\s*[{=]/;
const RUNS: Partial<Record<Language, RegExp>> = {
  js: /^(?!import\b|export (?:type |interface |declare |default interface |\{|\*)|type |interface |declare |['"]use )[\w$(@'"`[]/m,
  python:
    /^(?![ \t]*(?:(?:from|import|class|type) |(?:async )?def .*\.\.\.\s*$|pass\b|if TYPE_CHECKING|[@)]|\w+,\s*$|\w+: [^=\n]*$))[ \t]*\w/m,
  go: /^func\b|= func\(/m,
  rust: /\bfn\b[^;{]{0,2000}\{/,
  jvm: HAS_BODY,
  csharp: HAS_BODY,
  c: HAS_BODY,
};

/** False for a file of types and declarations alone, which no coverage tool lists. */
export function canRun(path: string, code: string): boolean {
  const language = languageOf(path);
  return !path.endsWith('.pyi') && ((language && RUNS[language]?.test(code)) ?? true);
}

const TOKEN = /"""|'''|`|"(?:[^"\\]|\\.){0,2000}"|'(?:[^'\\]|\\.){0,2000}'|[()[\]{}]/g;
const GOES_ON = /(?:[\\=*/%&|^?.]|(?<!\+)\+|(?<!-)-|=>)$/;
const JOINS_ON = /^\s*(?:\??\.(?!\.)|[?:+*] |&&|\|\||\?\?)/;
// Some tools list a class's first line for its constructor.
const DECLARES_TYPE = /\b(?:class|object|interface|enum|record|struct|impl|trait|namespace) [A-Z]/;

/** The numbers of the further lines of the statement that starts on line `first`. */
export function* continuationsOf(lines: string[], first: number): Generator<number> {
  if (DECLARES_TYPE.test(lines[first - 1] ?? '')) return;
  let [depth, quote] = [0, ''];
  for (let line = first; line < lines.length; line++) {
    const code = (lines[line - 1] ?? '').replaceAll(BLANK, ' ').trimEnd();
    for (const [token] of code.matchAll(TOKEN)) {
      if (quote) quote = token === quote ? '' : quote;
      else if (/^(?:`|"{3}|'{3})$/.test(token)) quote = token;
      else depth = Math.max(0, depth + Number('([{'.includes(token)) - Number(')]}'.includes(token)));
    }
    const isUnfinished = depth > 0 || quote !== '' || GOES_ON.test(code) || (line > first && code === '');
    if (!isUnfinished && !JOINS_ON.test(lines[line] ?? '')) return;
    yield line + 1;
  }
}
