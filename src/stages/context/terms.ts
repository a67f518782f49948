// Turns code and prose into terms that can be compared: `playbackStartedAt`, `playback_started_at` and
// "when playback starts" should find each other.

const IDENTIFIER = /[\p{L}_][\p{L}\p{N}_]{1,80}/gu;
const WORD_IN_NAME = /\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}+(?!\p{Ll})/gu;
const FILLER = new Set(
  `the and for with that this from not are when must should shall into than then each its has have any all can does is be
  to of in on or an as at by it if no so we was will would also only which their they them there these those such via
  given still same other both use`.split(/\s+/),
);
// An issue and the code often use different verbs for one action.
const SAME_MEANING = new Map(
  [
    ['remove', 'delete', 'destroy'],
    ['edit', 'update', 'modify'],
    ['show', 'display', 'render'],
    ['config', 'configure', 'configuration'],
    ['dir', 'directory', 'folder'],
  ].flatMap((words) => words.map((word) => [stem(word), stem(words[0] ?? word)] as const)),
);

export function identifiersIn(text: string): string[] {
  return text.match(IDENTIFIER) ?? [];
}

/** The same for a name in any style of writing it. */
export function keyOf(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}

export function wordsOfName(name: string): string[] {
  return (name.match(WORD_IN_NAME) ?? [])
    .map((word) => word.toLowerCase())
    .filter((word) => word.length > 1 && !FILLER.has(word))
    .map((word) => SAME_MEANING.get(stem(word)) ?? stem(word));
}

/** Each word, and each pair of neighbouring words. */
export function termsOf(words: string[]): string[] {
  return [...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`)];
}

export function termsOfText(text: string): string[] {
  return termsOf(identifiersIn(text).flatMap(wordsOfName));
}

function stem(word: string): string {
  return word.replace(/(?<=.{3})(?:ies|ied|ing|ion|ed|es|(?<!s)s|e|y)$/, '');
}
