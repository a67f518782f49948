import type { FileDiff } from '../diff/parse.js';
import type { Spec } from '../result.js';

const WORD = /[\p{L}\p{N}]{3,}/gu;
const CODE_SPAN = /`([^`\n]{1,200})`/g;
const NAME = /(?:--)?[A-Za-z_][\w-]{3,60}/g;
const LOOKS_LIKE_CODE = /^--|[a-z][A-Z]|\w_\w/;
const FILLER = new Set(
  'the and for with that this from not are when must should into than then each its has have any all can does'.split(
    ' ',
  ),
);

function wordsOf(text: string): Set<string> {
  const spaced = text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return new Set(spaced.match(WORD));
}

/** Scores each file by the requirements' words in its path and diff; a word that few files hold counts most. */
export function relevanceOf(files: FileDiff[], specs: Spec[]): Map<string, number> {
  const wanted = [...wordsOf(specs.map(({ text, quote }) => `${text} ${quote}`).join(' '))].filter(
    (word) => !FILLER.has(word),
  );
  const hits = files.map(({ path, hunks }) => {
    const inPath = wordsOf(path);
    const inDiff = wordsOf(hunks.flatMap(({ lines }) => lines).join('\n'));
    return { path, inPath, words: wanted.filter((word) => inPath.has(word) || inDiff.has(word)) };
  });
  const filesWith = new Map<string, number>();
  for (const word of hits.flatMap(({ words }) => words)) filesWith.set(word, (filesWith.get(word) ?? 0) + 1);

  return new Map(
    hits.map(({ path, inPath, words }) => [
      path,
      words.reduce((score, word) => score + (inPath.has(word) ? 3 : 1) / (filesWith.get(word) ?? 1), 0),
    ]),
  );
}

/** The identifiers and flags that the requirements name, in order. */
export function namesIn(specs: Spec[]): string[] {
  const names = specs.flatMap(({ text, quote }) => {
    const words = `${text} ${quote}`;
    const inCode = [...words.matchAll(CODE_SPAN)].flatMap(([, code = '']) => code.match(NAME) ?? []);
    return [...(words.match(NAME) ?? []).filter((name) => LOOKS_LIKE_CODE.test(name)), ...inCode];
  });
  return [...new Set(names)];
}
