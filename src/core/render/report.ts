// The order in which a person is told of a review. The comment holds the overview. The job summary and the terminal
// add the details.
import { fullId, isConfirmedRegression } from '../result/requirement.js';
import type { Review } from '../result/review.js';
import { clipOutput, count } from '../text/clip.js';
import { agentBlocks } from './agent.js';
import { behaviourBlocks } from './behaviour.js';
import { checkBlocks, checksInBrief, noticesBeside } from './checks.js';
import { type Block, dollars, dotted, fold, list, type Pen, paragraph, some } from './document.js';
import { smallerFindings } from './findings.js';
import { firstLine, markOf } from './headline.js';
import { problemsOf } from './problems.js';
import { proofBlocks } from './proof.js';
import { patchFold, patchLine, repairHistory } from './repair.js';
import { closingWarnings, issueLines, quotations, settledFolds, sinceLastAudit, waivedLines } from './requirements.js';

const NOT_BLOCKING = "None of this blocks the merge, because the repository's `fail-on` setting does not list it.";

/** How much there is room for. */
export interface Extent {
  /** Problems that are not folded. */
  problems: number;
  /** Folded problems, and met requirements. */
  rows: number;
  patch: boolean;
  /** Generated tests, and the text for a coding agent. */
  sources: boolean;
}

/** Where the review is shown. */
export interface Setting {
  /** The page of the run, which has the job summary and the evidence page. */
  runUrl?: string | undefined;
  /** The evidence page is attached to the comment instead. */
  hasAttachment?: boolean | undefined;
  /** People can answer with a command. */
  takesCommands?: boolean | undefined;
  /** The patch is also posted as one-click suggestions, if it can be. */
  postsSuggestions?: boolean | undefined;
  /** The pull request's base branch, if that is not the default branch. */
  otherBase?: string | undefined;
}

export function titleBlock(review: Review, pen: Pen): Block {
  return { kind: 'title', mark: markOf(review), text: firstLine(review, pen) };
}

export function overviewBlocks(review: Review, pen: Pen, room: Extent, setting: Setting = {}): Block[] {
  const { reason, suggested_follow_up: next, gate } = review;
  const problems = problemsOf(review, pen).map((problem) => ({ kind: 'problem' as const, ...problem }));
  const folded = problems.slice(room.problems);
  const notShown = folded.length - room.rows;
  return [
    titleBlock(review, pen),
    ...paragraph(reason && pen.prose(reason)),
    // Otherwise each problem has its own next step.
    ...paragraph((reason || gate.status === 'error') && next && `${pen.strong('Next:')} ${pen.prose(next)}`),
    ...patchLine(review, pen, setting.postsSuggestions === true),
    ...sinceLastAudit(review, pen),
    ...issueLines(review, pen),
    ...problems.slice(0, room.problems),
    ...fold(count(folded.length, 'more problem'), [
      ...folded.slice(0, room.rows),
      ...paragraph(notShown > 0 && `Not shown: ${count(notShown, 'problem')}.`),
    ]),
    ...paragraph(review.passed && problems.some(({ mark }) => mark === 'unmet' || mark === 'broke') && NOT_BLOCKING),
    ...waivedLines(review, pen),
    ...closingWarnings(review, pen),
    ...some(noticesBeside(review.checks, review.notices), pen.items, pen.prose).map(
      (text): Block => ({ kind: 'note', text }),
    ),
    ...fold(
      'What the app printed',
      review.proof?.app?.log
        ? [{ kind: 'code', language: 'text', text: clipOutput(review.proof.app.log, pen.items * 200) }]
        : [],
    ),
    ...patchFold(review, pen, room.patch),
    ...settledFolds(review, pen, room.rows),
    ...smallerFindings(review, pen),
    ...(room.sources ? agentBlocks(review, setting.otherBase) : []),
  ];
}

export function detailBlocks(review: Review, pen: Pen, { sources }: Extent): Block[] {
  return [
    ...(review.checks ? checkBlocks(review.checks, pen, 'if-failing') : []),
    ...behaviourBlocks(review.behaviour, pen, sources),
    ...repairHistory(review, pen),
    ...proofBlocks(review, pen, sources),
    ...notRead(review, pen),
    ...quotations(review, pen),
  ];
}

function notRead({ change }: Review, pen: Pen): Block[] {
  if (!change) return [];
  const files = some(change.not_read, pen.items, ({ path, why }) => `${pen.code(path)} (${why})`);
  return fold(
    `Not read (${change.not_read.length.toLocaleString('en-US')} of ${count(change.files, 'file')})`,
    list(files),
  );
}

export function commentFooter(review: Review, pen: Pen, { runUrl, hasAttachment, takesCommands }: Setting): Block {
  const { usage, checks } = review;
  const text = dotted([
    'issuegate',
    ...checksInBrief(checks, pen),
    hasAttachment
      ? 'Full evidence is attached'
      : runUrl && pen.link(review.change ? 'Full evidence' : 'The run', runUrl),
    takesCommands && howToDisagree(review, pen),
    commitName(review, pen),
    usage.calls > 0 && dollars(usage.cost),
  ]);
  return { kind: 'footer', text };
}

function howToDisagree(review: Review, pen: Pen): string | null {
  const unmet = review.requirements
    .filter(({ status }) => status === 'unmet')
    .toSorted((a, b) => Number(b.core) - Number(a.core));
  const [first] = unmet;
  // An id without a digit would be taken for the first word of a sentence.
  const short = first && (review.issues.length > 1 || !/\d/.test(first.id) ? fullId(first) : first.id);
  const name = short ?? review.findings.find(isConfirmedRegression)?.id;
  if (!name) return null;
  const waive = review.passed ? '' : `, or have a maintainer comment ${pen.code(`/issuegate waive ${name} <why>`)}`;
  return `Disagree? Comment ${pen.code(`/issuegate recheck ${name} <why>`)}${waive}`;
}

export function usageFooter(review: Review, pen: Pen): Block {
  const { usage, reused } = review;
  const tokens = usage.input_tokens + usage.output_tokens;
  const called = usage.calls > 0;
  const text = dotted([
    'issuegate',
    commitName(review, pen),
    (called || reused) && usage.model && pen.prose(usage.model),
    reused && 'findings reused from an earlier run',
    called && (tokens < 1000 ? count(tokens, 'token') : `${Math.round(tokens / 1000)}k tokens`),
    called && dollars(usage.cost),
    usage.seconds >= 0.5 && `${Math.round(usage.seconds)} s`,
  ]);
  return { kind: 'footer', text };
}

function commitName({ change }: Review, pen: Pen): string | null {
  return change && (change.head === null ? 'working tree' : `commit ${pen.prose(change.head.slice(0, 7))}`);
}
