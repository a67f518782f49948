import { posix } from 'node:path';
import { runInNewContext } from 'node:vm';
import bash from 'refractor/bash';
import clojure from 'refractor/clojure';
import { refractor, type Syntax } from 'refractor/core';
import cpp from 'refractor/cpp';
import csharp from 'refractor/csharp';
import css from 'refractor/css';
import dart from 'refractor/dart';
import docker from 'refractor/docker';
import elixir from 'refractor/elixir';
import erlang from 'refractor/erlang';
import fsharp from 'refractor/fsharp';
import go from 'refractor/go';
import groovy from 'refractor/groovy';
import haskell from 'refractor/haskell';
import hcl from 'refractor/hcl';
import ini from 'refractor/ini';
import java from 'refractor/java';
import javascript from 'refractor/javascript';
import julia from 'refractor/julia';
import lua from 'refractor/lua';
import markup from 'refractor/markup';
import ocaml from 'refractor/ocaml';
import perl from 'refractor/perl';
import php from 'refractor/php';
import powershell from 'refractor/powershell';
import python from 'refractor/python';
import r from 'refractor/r';
import ruby from 'refractor/ruby';
import rust from 'refractor/rust';
import scala from 'refractor/scala';
import scss from 'refractor/scss';
import sql from 'refractor/sql';
import swift from 'refractor/swift';
import toml from 'refractor/toml';
import vbnet from 'refractor/vbnet';
import yaml from 'refractor/yaml';
import { BLANK } from './statements.js';

/** The tokenizer is slower than linear on some text that no person writes. */
const MAX_MILLISECONDS = 3000;

// By extension, or by name for a file that has none. A language may borrow the grammar of one with the same comments.
const GRAMMARS: [Syntax, string][] = [
  [javascript, 'js jsx mjs cjs ts tsx mts cts jsonc json5'],
  [markup, 'html htm xml xaml vue svelte astro csproj'],
  [python, 'py pyi pyw bzl graphql gql'],
  [cpp, 'c h cc cpp cxx hh hpp hxx cu m mm proto sol zig'],
  [bash, 'sh bash zsh bats mk makefile cmake env conf'],
  [ruby, 'rb rake gemspec gemfile rakefile cr'],
  [go, 'go'],
  [rust, 'rs'],
  [java, 'java kt kts'],
  [scala, 'scala sbt'],
  [groovy, 'groovy gradle jenkinsfile'],
  [csharp, 'cs'],
  [fsharp, 'fs fsx'],
  [vbnet, 'vb'],
  [php, 'php phtml'],
  [swift, 'swift'],
  [dart, 'dart'],
  [lua, 'lua'],
  [perl, 'pl pm'],
  [r, 'r'],
  [julia, 'jl'],
  [haskell, 'hs elm'],
  [ocaml, 'ml mli'],
  [elixir, 'ex exs'],
  [erlang, 'erl hrl'],
  [clojure, 'clj cljs cljc el lisp'],
  [powershell, 'ps1 psm1'],
  [sql, 'sql'],
  [css, 'css'],
  [scss, 'scss less'],
  [yaml, 'yml yaml'],
  [toml, 'toml'],
  [ini, 'ini cfg properties'],
  [hcl, 'tf hcl nix'],
  [docker, 'dockerfile containerfile'],
];
const BY_ENDING = new Map(GRAMMARS.flatMap(([syntax, endings]) => endings.split(' ').map((name) => [name, syntax])));

const COMMENT_LINE = /^[ \t]*(?:\/\/|\/\*|\*[ /]|#\s|--\s).*/gm;
const DOCUMENTATION = new Set(['comment', 'doc-comment', 'block-comment', 'doc']);

interface Token {
  type: string;
  alias?: string | string[];
  content: Stream;
}
type Stream = string | Token | Stream[];

/**
 * The text with its comments and docstrings blanked, and every other character in its place. In a file of another
 * language, or one that the tokenizer cannot get through, only lines that start like a comment are.
 */
export function blankComments(path: string, text: string): string {
  const syntax = BY_ENDING.get(posix.basename(path).toLowerCase().split('.').at(-1) ?? '');
  const tokens = syntax && tokensOf(text, syntax);
  if (!tokens) return text.replace(COMMENT_LINE, blank);
  return syntax === python ? withoutDocstrings(tokens) : withoutComments(tokens);
}

function tokensOf(text: string, syntax: Syntax): (string | Token)[] | null {
  // Markup takes in the scripts and styles that are registered after it.
  for (const each of syntax === markup ? [markup, css, javascript] : [markup, syntax]) refractor.register(each);
  const { tokenize, languages } = refractor as unknown as Tokenizer;
  const work = () => tokenize(text, languages[syntax.displayName]);
  try {
    // Nothing else can interrupt a regular expression.
    return runInNewContext('work()', { work }, { timeout: MAX_MILLISECONDS }) as (string | Token)[];
  } catch {
    return null;
  }
}

interface Tokenizer {
  tokenize: (text: string, grammar: unknown) => (string | Token)[];
  languages: Record<string, unknown>;
}

function withoutComments(stream: Stream): string {
  if (typeof stream === 'string') return stream;
  if (Array.isArray(stream)) return stream.map(withoutComments).join('');
  const text = withoutComments(stream.content);
  return DOCUMENTATION.has(stream.type) ? blank(text) : text;
}

/** A string that is a statement of its own does nothing, whether it documents or switches code off. */
function withoutDocstrings(tokens: (string | Token)[]): string {
  let depth = 0;
  let startsStatement = true;
  const texts = tokens.map(withoutComments);
  const parts = tokens.map((token, index) => {
    const text = texts[index] ?? '';
    if (typeof token === 'string') {
      if (text.trim()) startsStatement = false;
      if (depth === 0 && /(?<!\\\r?)\n[ \t]*$/.test(text)) startsStatement = true;
      return text;
    }
    const stands = startsStatement && /^(?:triple-quoted-)?string$/.test(token.type);
    if (token.type === 'punctuation')
      depth = Math.max(0, depth + Number('([{'.includes(text)) - Number(')]}'.includes(text)));
    startsStatement = false;
    return stands && !/^ *[.%]/.test(texts.slice(index + 1, index + 3).join('')) ? blank(text) : text;
  });
  return parts.join('');
}

function blank(text: string): string {
  return text.replace(/\S/g, BLANK);
}
