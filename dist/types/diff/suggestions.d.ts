import type { Suggestion } from '../result.js';
import { type FileDiff } from './parse.js';
/** All of `patch` as one-click suggestions on `pullRequest`, or none if they might not give the same bytes. */
export declare function toSuggestions(patch: FileDiff[], pullRequest: FileDiff[]): Suggestion[];
