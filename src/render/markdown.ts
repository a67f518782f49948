import { dropInvisible, revealInvisible } from '../text/invisible.js';

const CODE_SPAN = /(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\1(?!`)/g;
// GitHub finds mentions, references, addresses and emoji after it has undone escapes. Only code is exempt.
// The forms that end in $ are those that our own next full stop or colon would complete.
const LIVE = /@|:\/\/|www(?:\.|$)|#\d|gh-\d|:[\w+-]+:|:[a-z][\w+-]*$/i;
const PUNCTUATED = /^([("']{0,3})(.+?)([.,;:!?)"']{0,3})$/;
const SYNTAX = /[\\`*[\]<>&~$#]|(?<![a-z\d])_|_(?![a-z\d])|!$/gi;
const WORD_JOINER = '\u2060';

interface Piece {
  code: boolean;
  text: string;
}

/** Untrusted prose as one line of Markdown that shows its words and code spans, and does nothing else. */
export function inert(text: string): string {
  return piecesOf(text.replace(/\s+/g, ' ').trim())
    .map((piece) =>
      piece.code ? inlineCode(piece.text) : piece.text.replace(SYNTAX, '\\$&').replaceAll('|', '&#124;'),
    )
    .join('')
    .trim()
    .replace(/^[-+=:/]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Untrusted text as one code span. Line breaks and invisible characters are spelled out. */
export function inlineCode(text: string): string {
  const shown = revealInvisible(text)
    .replace(/\r\n|[\r\n\u2028\u2029]/g, '↵')
    .replaceAll('<!--', `<!${WORD_JOINER}--`);
  if (!shown.trim()) return `\`${shown || ' '}\``;
  const ticks = '`'.repeat(longestBacktickRun(shown) + 1);
  const padding = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
  return `${ticks}${padding}${shown}${padding}${ticks}`;
}

/** A block that holds `text` exactly. `info` is ours, never a user's. */
export function fence(text: string, info: string): string {
  const ticks = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${ticks}${info}\n${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${ticks}`;
}

/** One line of our Markdown as a table cell, where a pipe ends the cell even inside code. */
export function cell(markdown: string): string {
  // Parsers disagree about a backslash before an escaped pipe, so keep the two apart.
  return markdown.replaceAll('\\|', `\\${WORD_JOINER}|`).replaceAll('|', '\\|');
}

function piecesOf(line: string): Piece[] {
  // With two groups in the pattern, the parts cycle through prose, backticks and code.
  const pieces = line.split(CODE_SPAN).flatMap((part, index) => {
    if (index % 3 === 0) return dropInvisible(part).split(/( )/).flatMap(wordPieces);
    return index % 3 === 2 ? [{ code: true, text: part.replace(/^ (.+) $/, '$1') }] : [];
  });
  // Two code spans that touch would read as one longer run of backticks.
  const merged: Piece[] = [];
  for (const piece of pieces.filter(({ text }) => text !== '')) {
    const last = merged.at(-1);
    if (last?.code === piece.code) last.text += piece.text;
    else merged.push(piece);
  }
  return merged;
}

function wordPieces(word: string): Piece[] {
  if (!LIVE.test(word)) return [{ code: false, text: word }];
  const [, before = '', live = word, after = ''] = PUNCTUATED.exec(word) ?? [];
  return [
    { code: false, text: before },
    { code: true, text: live },
    { code: false, text: after },
  ];
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
