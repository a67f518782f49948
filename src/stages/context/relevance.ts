import type { FileDiff } from '../../core/diff/parse.js';
import { fullId, type Spec } from '../../core/result/requirement.js';

const WORD = /[\p{L}\p{N}]{3,}/gu;
const CODE_SPAN = /`([^`\n]{1,200})`/g;
const NAME = /(?:--)?[A-Za-z_][\w-]{3,60}/g;
const LOOKS_LIKE_CODE = /^--|[a-z][A-Z]|\w_\w/;
const FILLER = new Set(
  'the and for with that this from not are when must should into than then each its has have any all can does'.split(
    ' ',
  ),
);

export function wordsOf(text: string): Set<string> {
  const spaced = text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return new Set(spaced.match(WORD));
}

function wordsOfSpec({ text, quote }: Spec): string[] {
  return [...wordsOf(`${text} ${quote}`)].filter((word) => !FILLER.has(word));
}

export interface Relevance {
  /** Ranks a file. A word that occurs in few files counts most. */
  score(path: string): number;
  /**
   * Whether a file's path or diff has a word of the requirement. Always true for a file whose diff is not available.
   */
  sharesWord(path: string, spec: Spec): boolean;
}

export function relevanceOf(files: FileDiff[], specs: Spec[]): Relevance {
  const bySpec = new Map(specs.map((spec) => [fullId(spec), wordsOfSpec(spec)]));
  const wanted = [...new Set([...bySpec.values()].flat())];
  const hits = new Map(
    files.map(({ path, hunks }) => {
      const inPath = wordsOf(path);
      const inDiff = wordsOf(hunks.flatMap(({ lines }) => lines).join('\n'));
      const words = wanted.filter((word) => inPath.has(word) || inDiff.has(word));
      return [path, new Map(words.map((word) => [word, inPath.has(word) ? 3 : 1]))];
    }),
  );
  const filesWith = new Map<string, number>();
  for (const words of hits.values()) for (const [word] of words) filesWith.set(word, (filesWith.get(word) ?? 0) + 1);

  return {
    score: (path) =>
      [...(hits.get(path) ?? [])].reduce((sum, [word, weight]) => sum + weight / (filesWith.get(word) ?? 1), 0),
    sharesWord: (path, spec) => (bySpec.get(fullId(spec)) ?? []).some((word) => hits.get(path)?.has(word) ?? true),
  };
}

const GENERIC_PATH_WORDS = new Set(
  'src lib libs app main index test tests vendor third party external packages modules data file files'.split(' '),
);

/** Stricter than `sharesWord`: the path has a word of the requirement, or the diff has a name that it mentions. */
export function isAboutRequirement({ path, hunks }: FileDiff, spec: Spec): boolean {
  const inPath = wordsOf(path.replace(/\.\w+$/, ''));
  if (wordsOfSpec(spec).some((word) => inPath.has(word) && !GENERIC_PATH_WORDS.has(word))) return true;
  const names = namesInRequirements([spec]);
  return hunks.some(({ lines }) => lines.some((line) => line[0] !== ' ' && names.some((name) => line.includes(name))));
}

/** The identifiers and flags that the requirements name, in order. */
export function namesInRequirements(specs: Spec[]): string[] {
  const names = specs.flatMap(({ text, quote }) => {
    const words = `${text} ${quote}`;
    const inCode = [...words.matchAll(CODE_SPAN)].flatMap(([, code = '']) => code.match(NAME) ?? []);
    return [...(words.match(NAME) ?? []).filter((name) => LOOKS_LIKE_CODE.test(name)), ...inCode];
  });
  return [...new Set(names)];
}

/**
 * The functions and identifiers in an issue's examples, which are the entry points to the behaviour that it describes.
 */
export function namesInExamples(text: string): string[] {
  return [...new Set(text.match(/\b[A-Za-z_]\w{2,60}(?=\()|\b[A-Za-z][a-z\d]{0,30}[A-Z_]\w{2,40}/g))];
}
