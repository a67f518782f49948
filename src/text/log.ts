import { stripVTControlCharacters } from 'node:util';
import { dropInvisible } from './invisible.js';

/** Untrusted text for a terminal or a CI log: it can neither move the cursor nor issue a workflow command. */
export function logSafe(text: string): string {
  return dropInvisible(stripVTControlCharacters(text))
    .replace(/\r\n?/g, '\n')
    .replace(/^([^\S\n]*)::/gm, '$1: :')
    .replaceAll('##[', '## [');
}
