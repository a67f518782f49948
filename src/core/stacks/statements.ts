// The functions here take code whose comments have been blanked out.
import { BLANK } from './comments.js';
import { languageOf, type Language } from './stacks.js';
import { DEFAULT_SYNTAX, syntaxOf } from './syntax.js';
import { bracketBalance, tokenizer } from './tokenizer.js';

const OTHER_LANGUAGE = /\.(swift|dart|exs?|erl|hs|lua|pl|clj|zig|jl|r|fs|vue|svelte)$/i;

/** Wider than `languageOf`: any language that programs are written in. */
export function programLanguageOf(path: string): string | null {
  return languageOf(path) ?? OTHER_LANGUAGE.exec(path)?.[1]?.toLowerCase() ?? null;
}

const HAS_BODY = /\)[^;{}()]{0,200}[{=]|=>|->\s*\{|\bget\s*[{=]/;
const EXECUTABLE_CODE: Partial<Record<Language, RegExp>> = {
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
export function hasExecutableCode(path: string, code: string): boolean {
  const language = languageOf(path);
  return !path.endsWith('.pyi') && ((language && EXECUTABLE_CODE[language]?.test(code)) ?? true);
}

const CONTINUES_ON_NEXT_LINE = /(?:[\\=*/%&|^?.]|(?<!\+)\+|(?<!-)-|=>)$/;
const CONTINUES_PREVIOUS_LINE = /^\s*(?:\??\.(?!\.)|[?:+*] |&&|\|\||\?\?)/;
// Some tools list a class's first line for its constructor.
const DECLARES_TYPE = /\b(?:class|object|interface|enum|record|struct|impl|trait|namespace) [A-Z]/;

/** The numbers of the continuation lines of the statement that starts on line `first`. */
export function* continuationLines(path: string, lines: string[], first: number): Generator<number> {
  if (DECLARES_TYPE.test(lines[first - 1] ?? '')) return;
  const tokenize = tokenizer(syntaxOf(path) ?? DEFAULT_SYNTAX, true);
  let [depth, quotes] = [0, 0];
  for (let line = first; line < lines.length; line++) {
    const code = (lines[line - 1] ?? '').replaceAll(BLANK, ' ').trimEnd();
    const tokens = tokenize(code);
    depth = Math.max(0, depth + bracketBalance(tokens));
    quotes += tokens.filter(({ kind }) => kind === 'quote').length;
    const isUnfinished =
      depth > 0 || quotes % 2 === 1 || CONTINUES_ON_NEXT_LINE.test(code) || (line > first && code === '');
    if (!isUnfinished && !CONTINUES_PREVIOUS_LINE.test(lines[line] ?? '')) return;
    yield line + 1;
  }
}
