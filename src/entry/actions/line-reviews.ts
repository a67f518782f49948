import { type FileDiff, isCommentable } from '../../core/diff/parse.js';
import type { LineComment, LineReview } from '../../adapters/hosts/github/review-comments.js';
import {
  renderRegressionComment,
  renderSuggestion,
  renderSuggestionsIntro,
  renderUnmetComment,
} from '../../core/render/inline.js';
import type { Review } from '../../core/result/review.js';
import type { Repair } from '../../core/result/repair.js';
import {
  isConfirmedRegression,
  counterexamplesIn,
  type Evidence,
  type Requirement,
  fingerprint,
} from '../../core/result/requirement.js';
import { digest } from '../../core/text/digest.js';

// More in one review runs into GitHub's secondary rate limits.
const MAX_COMMENTS = 30;
// Only a suggestion's key holds it.
const PART = '_';
// Only a regression's key starts with it.
const REGRESSION = 'x';
const UNMET_INTRO = 'These lines bear on an unmet requirement or a regression. The main comment has the whole result.';

/** One bad anchor makes GitHub reject a whole review, so the two kinds of comment travel apart. */
export function lineReviews({ requirements, findings, repair }: Review, files: FileDiff[]): LineReview[] {
  const unmet = requirements
    .filter(({ status }) => status === 'unmet')
    .flatMap((each) => onCitedLine(each.evidence, files, { key: keyOf(each), body: renderUnmetComment(each) }));
  const regressions = findings.filter(isConfirmedRegression).flatMap((each) => {
    const key = REGRESSION + digest([each.id, counterexamplesIn(each)]);
    return onCitedLine(each.evidence, files, { key, body: renderRegressionComment(each) });
  });
  const comments = [...unmet, ...regressions].slice(0, MAX_COMMENTS);
  const reviews = [{ intro: UNMET_INTRO, comments }, ...(repair ? [asSet(repair)] : [])];
  return reviews.filter(({ comments }) => comments.length > 0 && comments.length <= MAX_COMMENTS);
}

/** An outage settles nothing, and superseding would have the next run post the same comments again. */
export function stillStands(
  { requirements, repair, behaviour }: Review,
  current: LineReview[],
): (key: string) => boolean {
  const unjudged = requirements.filter(({ status }) => status === 'not-examined');
  const keys = new Set([...current.flatMap(({ comments }) => comments.map(({ key }) => key)), ...unjudged.map(keyOf)]);
  const patchMayHold = !repair?.patch && unjudged.some(({ cause }) => cause !== 'unconfirmed');
  const uncompared = behaviour ? behaviour.status === 'interrupted' : unjudged.length > 0;
  return (key) => keys.has(key) || (uncompared && key.startsWith(REGRESSION)) || (patchMayHold && key.includes(PART));
}

function keyOf(requirement: Requirement): string {
  return digest([requirement.id, fingerprint(requirement)]);
}

function onCitedLine(
  evidence: Evidence[],
  files: FileDiff[],
  comment: Pick<LineComment, 'key' | 'body'>,
): LineComment[] {
  for (const cited of evidence) {
    if (cited.kind !== 'lines' || cited.relies) continue;
    const { side, start, end } = cited;
    const file = files.find((each) => each.path === cited.path || (side === 'base' && each.oldPath === cited.path));
    const ranges = [
      { start, end },
      { start, end: start },
      { start: end, end },
    ];
    const range = file && ranges.find((each) => isCommentable(file.hunks, side, each.start, each.end));
    if (!file || !range) continue;
    return [{ ...comment, path: file.path, side, ...range }];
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
