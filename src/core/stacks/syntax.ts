import { posix } from 'node:path';

/** One way to write a comment or a string. `start` has no capture groups. */
export interface SyntaxRule {
  kind: 'comment' | 'string';
  start: RegExp;
  /** The closing text. Without it, a comment ends with its line, and `start` matches a whole string. */
  end?: string | ((start: string) => string);
  /** The comment can contain another of its kind. */
  nests?: true;
  /** A backslash escapes the next character. */
  escapes?: true;
  /** `${` starts code inside the string. */
  interpolates?: true;
  /** The string starts on the next line, and ends at a line that starts with `end`. */
  heredoc?: true;
}

/** Where two rules match at the same position, the earlier one wins. */
export type Syntax = SyntaxRule[];

const comment = (start: RegExp, end?: SyntaxRule['end']): SyntaxRule => ({
  kind: 'comment',
  start,
  ...(end && { end }),
});
const string = (start: RegExp, end?: SyntaxRule['end']): SyntaxRule => ({ kind: 'string', start, ...(end && { end }) });
const nested = (start: RegExp, end: string): SyntaxRule => ({ ...comment(start, end), nests: true });
const escaped = (start: RegExp): SyntaxRule => ({ ...string(start, (quote) => quote), escapes: true });
const heredoc = (start: RegExp): SyntaxRule => ({ ...string(start, (text) => text.replace(/\W/g, '')), heredoc: true });

const SLASHES = comment(/\/\//);
const BLOCK = comment(/\/\*/, '*/');
const NESTED_BLOCK = nested(/\/\*/, '*/');
const HASH = comment(/#/);
const HASH_AFTER_SPACE = comment(/(?<!\S)#/);
const DASHES = comment(/--/);
const MARKUP = comment(/<!--/, '-->');

const DOUBLE = string(/"[^"\\]*(?:\\.[^"\\]*){0,20000}"/);
const SINGLE = string(/'[^'\\]*(?:\\.[^'\\]*){0,20000}'/);
/** For languages in which a lone apostrophe is a lifetime, a prime or a digit separator. */
const CHARACTER = string(/'(?:[^'\\]|\\.)'/);
const TRIPLE = escaped(/"""|'''/);
const TEXT_BLOCK = string(/"""/, '"""');
const MULTILINE = escaped(/["']/);

const REGEX_BODY = String.raw`(?![*/>])(?:\\.|\[(?:\\.|[^\]\\]){0,200}\]|[^/\\[]){1,500}\/`;
const BEFORE_VALUE = String.raw`^|[=(,:;!&|?{[*%~^]|=>|(?<![+-])[+-]|\.\.\.|(?<![.\w$])(?:return|typeof|case|yield|await|throw|void|delete|in|of|do|else|default|when|if|unless)`;
/** A slash starts a regular expression where a value is expected, or if the result is used as one. Otherwise it divides. */
const REGEX = string(
  new RegExp(
    String.raw`\/(?:(?<=(?:${BEFORE_VALUE})\s{0,80}\/)${REGEX_BODY}|(?! )${REGEX_BODY}(?=[a-z]{0,8}\.(?:test|exec)\())`,
  ),
);
const TEMPLATE: SyntaxRule = { ...escaped(/`/), interpolates: true };

const C_LIKE = [SLASHES, BLOCK, TEXT_BLOCK, DOUBLE, CHARACTER];
/** For files of an unknown type, most of which are settings. */
export const DEFAULT_SYNTAX: Syntax = [HASH_AFTER_SPACE, DOUBLE, SINGLE];

// By extension, or by name for a file that has none. Languages with the same comments share an entry.
const SYNTAXES: Record<string, Syntax> = {
  'js jsx mjs cjs ts tsx mts cts jsonc json5 astro': [
    // In JSX, a URL may appear outside any string.
    comment(/(?<!https?:)\/\//),
    BLOCK,
    MARKUP,
    TEMPLATE,
    DOUBLE,
    SINGLE,
    REGEX,
  ],
  'html htm vue svelte xml xaml csproj': [MARKUP],
  'py pyi pyw ipynb bzl graphql gql toml': [HASH, TRIPLE, DOUBLE, SINGLE],
  'c h cc cpp cxx hh hpp hxx cu m mm proto sol zig': [
    string(/\bR"\w{0,16}\(/, (start) => `)${start.slice(2, -1)}"`),
    ...C_LIKE,
  ],
  java: C_LIKE,
  'kt kts scala sbt swift': [NESTED_BLOCK, ...C_LIKE],
  'groovy gradle jenkinsfile dart': [SLASHES, BLOCK, TRIPLE, DOUBLE, SINGLE],
  cs: [string(/@\$?"/, '"'), ...C_LIKE],
  go: [SLASHES, BLOCK, string(/`/, '`'), DOUBLE, CHARACTER],
  rs: [
    SLASHES,
    NESTED_BLOCK,
    string(/\bb?r#*"/, (start) => `"${start.replace(/[^#]/g, '')}`),
    DOUBLE,
    CHARACTER,
    escaped(/"/),
  ],
  'php phtml': [SLASHES, BLOCK, comment(/#(?!\[)/), heredoc(/<<< ?['"]?\w+['"]?/), DOUBLE, SINGLE, MULTILINE],
  'rb rake gemspec gemfile rakefile cr': [
    comment(/^=begin\b/, '=end'),
    comment(/(?<!\$)#(?!\{)/),
    heredoc(/<<[~-]?(?:[A-Z_]{2,}\b|'\w+'|"\w+")/),
    DOUBLE,
    SINGLE,
    REGEX,
    MULTILINE,
  ],
  'sh bash zsh bats': [
    HASH_AFTER_SPACE,
    heredoc(/(?<![<\w])<<-? ?(?:[A-Z_]{2,}\b|'\w+'|"\w+")/),
    string(/'[^']*'/),
    DOUBLE,
    MULTILINE,
  ],
  'mk makefile cmake env conf yml yaml dockerfile containerfile r': DEFAULT_SYNTAX,
  'pl pm': [comment(/^=(?!cut)[a-z]\w*/, '=cut'), ...DEFAULT_SYNTAX],
  'ps1 psm1': [comment(/<#/, '#>'), ...DEFAULT_SYNTAX],
  'ini cfg properties': [comment(/^\s*[#;]/)],
  'tf hcl nix': [HASH, SLASHES, BLOCK, heredoc(/<<-?[A-Z_]{2,}\b/), DOUBLE],
  css: [BLOCK, DOUBLE, SINGLE],
  'scss less': [comment(/(?<![:(])\/\//), BLOCK, DOUBLE, SINGLE],
  sql: [DASHES, BLOCK, string(/'[^']*'/), DOUBLE],
  lua: [
    comment(/--\[=*\[/, (start) => start.slice(2).replaceAll('[', ']')),
    DASHES,
    string(/\[\[/, ']]'),
    DOUBLE,
    SINGLE,
  ],
  'hs elm': [nested(/\{-/, '-}'), comment(/--(?![>|<+*.])/), DOUBLE, CHARACTER],
  'ml mli': [nested(/\(\*(?!\))/, '*)'), DOUBLE, CHARACTER],
  'fs fsx': [nested(/\(\*(?!\))/, '*)'), SLASHES, TEXT_BLOCK, DOUBLE, CHARACTER],
  vb: [comment(/'|^\s*REM\b/), string(/"[^"]*"/)],
  jl: [nested(/#=/, '=#'), HASH, TEXT_BLOCK, DOUBLE, CHARACTER],
  'ex exs': [comment(/@(?:module|type)?doc\s+(?:~[sS])?"""/, '"""'), comment(/#(?!\{)/), TRIPLE, DOUBLE, SINGLE],
  'erl hrl': [comment(/(?<!\$)%/), DOUBLE, SINGLE],
  'clj cljs cljc el lisp': [comment(/;/), DOUBLE],
};

const BY_EXTENSION = new Map(
  Object.entries(SYNTAXES).flatMap(([extensions, syntax]) => extensions.split(' ').map((name) => [name, syntax])),
);

/** Takes a path or a bare extension. */
export function syntaxOf(path: string): Syntax | undefined {
  return BY_EXTENSION.get(posix.basename(path).toLowerCase().split('.').at(-1) ?? '');
}
