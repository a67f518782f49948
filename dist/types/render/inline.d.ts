import type { Repair, Requirement, Suggestion } from '../result.js';
/** The review comment on the line that an unmet requirement cites. */
export declare function renderUnmetComment(requirement: Requirement): string;
/** One of a set of one-click suggestions; `index` counts from 0. */
export declare function renderSuggestion({ lines }: Suggestion, index: number, total: number): string;
/** The body of the review that holds the suggestions. */
export declare function renderSuggestionsIntro({ assurance, suggestions }: Repair): string;
/** Replaces an outdated comment, without its marker. The old text is kept as code, so that no one can apply it. */
export declare function renderSuperseded(oldBody: string): string;
