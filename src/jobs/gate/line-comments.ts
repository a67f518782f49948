// Comments on the lines of the diff: unmet requirements, regressions, and the suggestions of a patch.
import { type FileDiff, isCommentable } from '../../core/diff/parse.js';
import type { LineComment, PullRequest } from '../../adapters/hosts/host.js';
import {
  renderRegressionComment,
  renderSuggestion,
  renderSuggestionsIntro,
  renderSuperseded,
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
import { type GateRun, orWarn } from './run.js';

// More in one review runs into GitHub's secondary rate limits.
const MAX_COMMENTS = 30;
// Separates a patch's digest from the number of its part. No other key contains it.
const PART = '_';
// Starts a regression's key. Other keys start with a hexadecimal digit.
const REGRESSION = 'x';
const UNMET_INTRO = 'These lines bear on an unmet requirement or a regression. The main comment has the whole result.';

const MARKER = /^<!-- issuegate line (\w+) (\w+) -->\n/;

/** A comment with a given key is posted only once. */
type KeyedComment = LineComment & { key: string };

/** Comments that are posted together, as one review. */
interface LineReview {
  intro: string;
  comments: KeyedComment[];
}

/** Posts the comments that are new, and marks those that no longer apply as superseded. */
export async function publishLineComments(
  run: GateRun,
  { pull, gateId, ranBefore }: { pull: PullRequest; gateId: string; ranBefore: boolean },
  review: Review,
  files: FileDiff[],
): Promise<void> {
  const { host } = run;
  const reviews = lineReviews(host.hasSuggestions ? review : { ...review, repair: null }, files);
  if (review.requirements.length === 0 || (reviews.length === 0 && !ranBefore)) return;
  const own = await orWarn(run, host.ownLineComments(pull));
  if (!own) return;
  const gate = digest(gateId);
  const posted = own.flatMap(({ id, body }) => {
    const [marker = '', owner, key = ''] = MARKER.exec(body) ?? [];
    return owner === gate ? [{ id, key, text: body.slice(marker.length) }] : [];
  });

  for (const { intro, comments } of reviews) {
    const fresh = comments
      .filter(({ key }) => !posted.some((old) => old.key === key))
      .map(({ key, body, ...place }) => ({ ...place, body: `<!-- issuegate line ${gate} ${key} -->\n${body}` }));
    if (fresh.length > 0)
      await orWarn(run, host.postLineComments(pull, intro, fresh), 'The main comment holds all of it.');
  }
  const applies = stillApplies(review, reviews);
  const outdated = posted.filter(({ key }) => !applies(key));
  await orWarn(run, host.editLineComments(outdated.map(({ id, text }) => ({ id, body: renderSuperseded(text) }))));
}

/** One bad line number makes a host reject the whole review, so findings and suggestions are separate reviews. */
function lineReviews({ requirements, findings, repair }: Review, files: FileDiff[]): LineReview[] {
  const unmet = requirements
    .filter(({ status }) => status === 'unmet')
    .flatMap((each) => onCitedLine(each.evidence, files, { key: keyOf(each), body: renderUnmetComment(each) }));
  const regressions = findings.filter(isConfirmedRegression).flatMap((each) => {
    const key = REGRESSION + digest([each.id, counterexamplesIn(each)]);
    return onCitedLine(each.evidence, files, { key, body: renderRegressionComment(each) });
  });
  const comments = [...unmet, ...regressions].slice(0, MAX_COMMENTS);
  const reviews = [{ intro: UNMET_INTRO, comments }, ...(repair ? [suggestionsOf(repair)] : [])];
  return reviews.filter(({ comments }) => comments.length > 0 && comments.length <= MAX_COMMENTS);
}

/** A comment on something that this run could not judge stays. Otherwise the next run would post it again. */
function stillApplies({ requirements, repair, behaviour }: Review, current: LineReview[]): (key: string) => boolean {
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
  comment: Pick<KeyedComment, 'key' | 'body'>,
): KeyedComment[] {
  for (const cited of evidence) {
    if (cited.kind !== 'lines' || cited.relies) continue;
    const { side, start, end } = cited;
    const file = files.find((each) => each.path === cited.path || (side === 'base' && each.oldPath === cited.path));
    const ranges = [
      { start, end },
      { start, end: start },
      { start: end, end },
    ];
    const range =
      file && !file.converted && ranges.find((each) => isCommentable(file.hunks, side, each.start, each.end));
    if (!file || !range) continue;
    return [{ ...comment, path: file.path, side, ...range }];
  }
  return [];
}

function suggestionsOf(repair: Repair): LineReview {
  const { suggestions } = repair;
  const set = digest(suggestions);
  const comments = suggestions.map((suggestion, index): KeyedComment => {
    const { path, start, end } = suggestion;
    const body = renderSuggestion(suggestion, index, suggestions.length);
    return { key: `${set}${PART}${index}`, path, side: 'head', start, end, body };
  });
  return { intro: renderSuggestionsIntro(repair), comments };
}
