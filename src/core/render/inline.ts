import type { Repair, Suggestion } from '../result/repair.js';
import type { Finding, Requirement } from '../result/requirement.js';
import { clipEnd, count } from '../text/clip.js';
import { present } from './document.js';
import { fence, markdownPen, toMarkdown } from './markdown.js';
import { regressionProblem, unmetProblem } from './problems.js';
import { ASSURANCES } from './repair.js';

const SUPERSEDED = '**Superseded.** This no longer applies; the main comment has the current result.';
const MAX_QUOTED_CHARACTERS = 5000;

const pen = markdownPen({ characters: 600, items: 5, repositoryUrl: null, change: null });

/** The review comment on the line that an unmet requirement cites. */
export function renderUnmetComment(requirement: Requirement): string {
  const name = `${pen.prose(requirement.id)} of ${pen.code(requirement.issue)} is not met:`;
  return toMarkdown([{ kind: 'problem', ...unmetProblem(requirement, name, pen) }]);
}

/** The review comment on the line that causes a confirmed regression. */
export function renderRegressionComment(finding: Finding): string {
  return toMarkdown([{ kind: 'problem', ...regressionProblem(finding, pen) }]);
}

/** One of a set of one-click suggestions; `index` counts from 0. */
export function renderSuggestion({ lines }: Suggestion, index: number, total: number): string {
  const label =
    total === 1 ? 'The whole suggested patch.' : `Part ${index + 1} of ${total} of one patch: apply all or none.`;
  return `${label}\n\n${fence(lines.map((line) => `${line}\n`).join(''), 'suggestion')}`;
}

/** The body of the review that holds the suggestions. */
export function renderSuggestionsIntro({ assurance, suggestions }: Repair): string {
  const { label, sentence } = ASSURANCES[assurance ?? 'untested'];
  const asSet = `These ${count(suggestions.length, 'suggestion')} are one set: add them all to a batch and commit them together.`;
  return present([`**Suggested patch (${label}).**`, sentence, suggestions.length > 1 && asSet]).join(' ');
}

/** Replaces an outdated comment, without its marker. The old text is kept as code, so that no one can apply it. */
export function renderSuperseded(oldBody: string): string {
  const visible = oldBody.replace(/^(?:\s*<!--[^>]*-->)*\s*/, '');
  if (visible.startsWith(SUPERSEDED)) return visible;
  const quoted = fence(clipEnd(visible, MAX_QUOTED_CHARACTERS), 'text');
  return `${SUPERSEDED}\n\n<details><summary>What it said</summary>\n\n${quoted}\n\n</details>`;
}
