import { anyOf, HASH_COMMENTED, type Views } from '../stacks/languages/conventions.js';
import { type Language, LANGUAGES } from '../stacks/stacks.js';

const ESCAPE = /\\./;
const CLOSERS: Record<string, string> = { '/*': '*/', '<!--': '-->', '`': '`', '"""': '"""', "'''": "'''" };

const tokenPatterns = new Map<Language | null, RegExp>();

function tokenPattern(language: Language | null): RegExp {
  const pattern =
    tokenPatterns.get(language) ??
    new RegExp(anyOf(ESCAPE, ...(language ? LANGUAGES[language].tokens : HASH_COMMENTED)), 'g');
  tokenPatterns.set(language, pattern);
  return pattern;
}

/**
 * Splits consecutive lines into code, strings and comments. This is no parser: a hunk starts anywhere, so a delimiter
 * that could as well close a string is taken to open one only where that is likely. A wrong guess then leaves text
 * visible as code, rather than hiding code as text.
 */
export function lineLexer(language: Language | null, atTopOfFile: boolean): (line: string) => Views {
  const pattern = tokenPattern(language);
  let opener: string | undefined;
  let docstringMayFollow = atTopOfFile;

  return (raw) => {
    const line = raw.trim().replace(/\s{2,}|[^\S ]/g, ' ');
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
