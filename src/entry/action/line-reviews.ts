import { type FileDiff, isCommentable } from '../../diff/parse.js';
import type { LineComment, LineReview } from '../../github/review-comments.js';
import { renderSuggestion, renderSuggestionsIntro, renderUnmetComment } from '../../render/inline.js';
import type { Review } from '../../result.js';
import type { Repair } from '../../result/repair.js';
import type { Requirement } from '../../result/requirement.js';
import { fingerprint } from '../../state/decisions.js';
import { digest } from '../../text/digest.js';

// More in one review runs into GitHub's secondary rate limits.
const MAX_COMMENTS = 30;
// Only a suggestion's key holds it.
const PART = '_';
const UNMET_INTRO = 'These lines bear on requirements that are not met. The main comment has the whole result.';

/** One bad anchor makes GitHub reject a whole review, so the two kinds of comment travel apart. */
export function lineReviews({ requirements, repair }: Review, files: FileDiff[]): LineReview[] {
  const unmet = requirements.filter(({ status }) => status === 'unmet').flatMap((each) => onCitedLine(each, files));
  const reviews = [{ intro: UNMET_INTRO, comments: unmet.slice(0, MAX_COMMENTS) }, ...(repair ? [asSet(repair)] : [])];
  return reviews.filter(({ comments }) => comments.length > 0 && comments.length <= MAX_COMMENTS);
}

/** An outage settles nothing, and superseding would have the next run post the same comments again. */
export function stillStands({ requirements, repair }: Review, current: LineReview[]): (key: string) => boolean {
  const unjudged = requirements.filter(({ status }) => status === 'not-examined');
  const keys = new Set([...current.flatMap(({ comments }) => comments.map(({ key }) => key)), ...unjudged.map(keyOf)]);
  const patchMayHold = !repair?.patch && unjudged.some(({ cause }) => cause !== 'unconfirmed');
  return (key) => keys.has(key) || (patchMayHold && key.includes(PART));
}

function keyOf(requirement: Requirement): string {
  return digest([requirement.id, fingerprint(requirement)]);
}

function onCitedLine(requirement: Requirement, files: FileDiff[]): LineComment[] {
  for (const cited of requirement.evidence) {
    if (cited.kind !== 'lines') continue;
    const { side, start, end } = cited;
    const file = files.find((each) => each.path === cited.path || (side === 'base' && each.oldPath === cited.path));
    const ranges = [
      { start, end },
      { start, end: start },
      { start: end, end },
    ];
    const range = file && ranges.find((each) => isCommentable(file.hunks, side, each.start, each.end));
    if (!file || !range) continue;
    return [{ key: keyOf(requirement), path: file.path, side, ...range, body: renderUnmetComment(requirement) }];
  }
  return [];
}

function asSet(repair: Repair): LineReview {
  const { suggestions } = repair;
  const set = digest(suggestions);
  const comments = suggestions.map((suggestion, index): LineComment => {
    const { path, start, end } = suggestion;
    const body = renderSuggestion(suggestion, index, suggestions.length);
    return { key: `${set}${PART}${index}`, path, side: 'head', start, end, body };
  });
  return { intro: renderSuggestionsIntro(repair), comments };
}
