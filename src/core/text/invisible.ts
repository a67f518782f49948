import { stripVTControlCharacters } from 'node:util';

// Joiners, direction marks and one variation selector stay: Persian, Hebrew, Indic scripts and emoji need them.
const INVISIBLE = /[^\P{Cc}\t\n\r]|(?!\u200c|\u200d|\u200e|\u200f|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;

// Text copied from a terminal. Without its escape character, the rest of the code would stay as text.
const COLOUR_CODE = /\p{Cc}(?<![\t\n\r])\[[\d;]{0,40}[mK]/gu;

/** For prose: drops characters that a model would read and a person would not see. */
export function dropInvisible(text: string): string {
  return text.replace(COLOUR_CODE, '').replace(INVISIBLE, '');
}

/** For code, where such characters may matter: spells them out. */
export function revealInvisible(text: string): string {
  return text.replace(INVISIBLE, (character) => {
    const point = character.codePointAt(0) ?? 0;
    // Tag characters mirror ASCII, so their numbers would still spell the hidden message.
    return point >= 0xe0000 ? '\ufffd' : `\\u{${point.toString(16)}}`;
  });
}

/** Untrusted text for a terminal or a CI log: it can neither move the cursor nor issue a workflow command. */
export function logSafe(text: string): string {
  return dropInvisible(stripVTControlCharacters(text))
    .replace(/\r\n?/g, '\n')
    .replace(/^([^\S\n]*)::/gm, '$1: :')
    .replaceAll('##[', '## [');
}

/** JSON for a terminal or a CI log. It parses to the same value, and is as safe to print as `logSafe` text. */
export function logSafeJson(value: unknown, indent?: number): string {
  const escaped = (text: string) =>
    text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return JSON.stringify(value, null, indent)
    .replace(INVISIBLE, escaped)
    .replace(/[\u2028\u2029]|#(?=#\[)/g, escaped);
}
