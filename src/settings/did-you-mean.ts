import { closest, distance } from 'fastest-levenshtein';

/** A sentence, with its leading space, that offers the nearest name; empty when none is near. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const word = typed.slice(0, 100).toLowerCase();
  const nearest = closest(word, names);
  return distance(word, nearest) <= Math.max(2, word.length / 3) ? ` Did you mean "${nearest}"?` : '';
}
