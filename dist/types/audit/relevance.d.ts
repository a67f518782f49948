import type { FileDiff } from '../diff/parse.js';
import type { Spec } from '../result.js';
/** Scores each file by the requirements' words in its path and diff; a word that few files hold counts most. */
export declare function relevanceOf(files: FileDiff[], specs: Spec[]): Map<string, number>;
/** The identifiers and flags that the requirements name, in order. */
export declare function namesIn(specs: Spec[]): string[];
