import type { Repair, Suggestion } from '../result/repair.js';
import type { Finding, Requirement } from '../result/requirement.js';
import { clipEnd, count } from '../text/clip.js';
import { regressionParts } from './behaviour.js';
import { present } from './document.js';
import { EMOJI, fence, markdownPen } from './markdown.js';
import { ASSURANCES } from './repair.js';
import { grounds } from './requirements.js';

const SUPERSEDED = '**Superseded.** This no longer applies; the main comment has the current result.';
const MAX_QUOTED_CHARACTERS = 5000;

const pen = markdownPen({ characters: 600, items: 5, repositoryUrl: null, change: null });

/** The review comment on the line that an unmet requirement cites. */
export function renderUnmetComment(requirement: Requirement): string {
  const { id, issue, text, core, follow_up: next } = requirement;
  return present([
    `${EMOJI.unmet} **${pen.prose(id)} of ${pen.code(issue)} is unmet${core ? ' (core)' : ''}:** ${pen.prose(text)}`,
    grounds(requirement, pen).join('<br>'),
    next && `**Next:** ${pen.prose(next)}`,
  ]).join('\n\n');
}

/** The review comment on the line that causes a confirmed regression. */
export function renderRegressionComment(finding: Finding): string {
  const [title, ...rest] = regressionParts(finding, pen);
  return present([
    `⚠️ ${title}`,
    rest.join('<br>'),
    finding.follow_up && `**Next:** ${pen.prose(finding.follow_up)}`,
  ]).join('\n\n');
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
