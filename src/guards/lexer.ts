import { anyOf, type Language } from './languages.js';

/** One line seen three ways, each with its runs of white space collapsed. */
export interface Views {
  /** Without comments, and with strings emptied. */
  code: string;
  /** Without comments. */
  literal: string;
  comment: string;
}

const ESCAPE = /\\./;
const DOUBLE_QUOTED = /"(?:[^"\\]|\\.){0,2000}"/;
const SINGLE_QUOTED = /'(?:[^'\\]|\\.){0,2000}'/;
// Elsewhere a lone apostrophe is a lifetime or a digit separator.
const CHARACTER = /'(?:[^'\\]|\\.)'/;
const REGEX_LITERAL = /(?<=^|[=(,:!&|] ?)\/(?![*/>])(?:\\.|\[[^\]]{0,100}\]|[^/\\[]){1,200}\//;
const SLASH_COMMENT = /\/\/|\/\*/;
const TRIPLE_QUOTE = /"""/;

const tokens = (...patterns: RegExp[]) => new RegExp(anyOf(ESCAPE, ...patterns), 'g');
const C_LIKE = tokens(SLASH_COMMENT, TRIPLE_QUOTE, DOUBLE_QUOTED, CHARACTER);
const HASH_COMMENTED = tokens(/(?<=^| )#/, DOUBLE_QUOTED, SINGLE_QUOTED);
const TOKENS: Record<Language, RegExp> = {
  js: tokens(SLASH_COMMENT, /<!--|`/, DOUBLE_QUOTED, SINGLE_QUOTED, REGEX_LITERAL),
  python: tokens(/#|'''/, TRIPLE_QUOTE, DOUBLE_QUOTED, SINGLE_QUOTED),
  go: tokens(SLASH_COMMENT, /`/, DOUBLE_QUOTED, CHARACTER),
  php: tokens(SLASH_COMMENT, /#(?!\[)/, DOUBLE_QUOTED, SINGLE_QUOTED),
  rust: C_LIKE,
  jvm: C_LIKE,
  csharp: C_LIKE,
  c: C_LIKE,
  ruby: HASH_COMMENTED,
  shell: HASH_COMMENTED,
};
const CLOSERS: Record<string, string> = { '/*': '*/', '<!--': '-->', '`': '`', '"""': '"""', "'''": "'''" };

/**
 * Splits consecutive lines into code, strings and comments. This is no parser: a hunk starts anywhere, so a delimiter
 * that could as well close a string is taken to open one only where that is likely. A wrong guess then leaves text
 * visible as code, rather than hiding code as text.
 */
export function lineLexer(language: Language | null, atTopOfFile: boolean): (line: string) => Views {
  const pattern = language ? TOKENS[language] : HASH_COMMENTED;
  let opener: string | undefined;
  let docstringMayFollow = atTopOfFile;

  return (raw) => {
    const line = raw.replace(/\s+/g, ' ').trim();
    const views = { code: '', literal: '', comment: '' };
    const add = (code: string, literal = code) => {
      views.code += code;
      views.literal += literal;
    };
    let at = 0;
    while (at < line.length) {
      if (opener) {
        const closer = CLOSERS[opener] ?? opener;
        const end = closingIndex(line, closer, at, language);
        const content = line.slice(at, end === -1 ? undefined : end);
        if (closer !== opener) views.comment += `${content} `;
        else add(end === -1 ? '' : closer, end === -1 ? content : content + closer);
        if (end === -1) break;
        at = end + closer.length;
        opener = undefined;
        continue;
      }
      pattern.lastIndex = at;
      const match = pattern.exec(line);
      add(line.slice(at, match?.index));
      if (!match) break;
      const [token] = match;
      at = pattern.lastIndex;
      if (token === '//' || token === '#') {
        views.comment += line.slice(at);
        break;
      }
      if (token === '/*' || token === '<!--') {
        opener = token;
      } else if (token in CLOSERS) {
        const startsDocstring =
          match.index === 0 && token !== '`' && (docstringMayFollow || /^\w/.test(line.slice(at)));
        const opens = atTopOfFile || startsDocstring || line.includes(token, at) || expectsValue(line, match.index);
        if (opens) opener = token;
        add(token);
      } else {
        add(token.startsWith('\\') ? token : token.charAt(0).repeat(2), token);
      }
    }
    docstringMayFollow = views.code.trimEnd().endsWith(':');
    return { code: views.code.trim(), literal: views.literal.trim(), comment: views.comment.trim() };
  };
}

function expectsValue(line: string, index: number): boolean {
  return /(?:[=([,:+] ?[rfb]{0,2}|\breturn )$/.test(line.slice(Math.max(0, index - 8), index));
}

function closingIndex(line: string, closer: string, from: number, language: Language | null): number {
  const hasEscapes = closer in CLOSERS && (language === 'js' || language === 'python');
  for (let at = from; at < line.length; at++) {
    if (line.startsWith(closer, at)) return at;
    if (hasEscapes && line[at] === '\\') at++;
  }
  return -1;
}
