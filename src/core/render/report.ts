import type { Review } from '../result/review.js';
import { failingChecks } from '../result/checks.js';
import { count } from '../text/clip.js';
import { agentBlocks } from './agent.js';
import { behaviourBlocks } from './behaviour.js';
import { checkBlocks, noticesBeside } from './checks.js';
import { type Block, dollars, dotted, fold, list, type Pen, paragraph, some } from './document.js';
import { findingBlocks } from './findings.js';
import { standingOf, verdictLine } from './headline.js';
import { proofBlocks } from './proof.js';
import { repairBlocks } from './repair.js';
import { closingWarnings, issueBlocks, quotations, sinceLastPush } from './requirements.js';

export interface Extent {
  rows: number;
  patch: boolean;
  probeSources: boolean;
}

/** Everything that a person is told of a review, in order. */
export function reportBlocks(review: Review, pen: Pen, room: Extent): Block[] {
  const { reason, suggested_follow_up: next } = review;
  const notices = noticesBeside(review.checks, review.notices);
  return [
    titleBlock(review, pen),
    ...paragraph(reason && pen.prose(reason)),
    ...paragraph(next && `${pen.strong('Next:')} ${pen.prose(next)}`),
    ...sinceLastPush(review, pen),
    ...issueBlocks(review, pen, room.rows),
    ...closingWarnings(review, pen),
    ...some(notices, pen.items, pen.prose).map((text): Block => ({ kind: 'warning', text })),
    ...findingBlocks(review, pen),
    ...checks(review, pen),
    ...behaviourBlocks(review.behaviour, pen, room.probeSources),
    ...repairBlocks(review, pen, room.patch),
    ...proofBlocks(review, pen, room.probeSources),
    ...(room.probeSources ? agentBlocks(review) : []),
    ...notRead(review, pen),
    ...quotations(review, pen),
    ...footer(review, pen),
  ];
}

export function titleBlock(review: Review, pen: Pen): Block {
  const { mark } = standingOf(review);
  const regresses = review.findings.some(({ kind, waiver }) => kind === 'regression' && !waiver);
  const isMarred = mark === 'met' && (!review.passed || regresses || failingChecks(review.checks).length > 0);
  // Said only where the verdict alone would mislead.
  const obvious = review.verdict === (review.passed ? 'satisfied' : 'missing') && !(isMarred && regresses);
  const line = verdictLine(review, pen.issue);
  const { reason } = review.gate;
  const gate = reason
    ? ` (blocked${line.includes(reason) ? '' : `: ${reason}`})`
    : obvious
      ? ''
      : ` (gate ${review.passed ? 'passes' : 'fails'})`;
  return { kind: 'title', mark: isMarred ? 'partial' : mark, text: `${line}${gate}` };
}

function checks(review: Review, pen: Pen): Block[] {
  const blocks = review.checks ? checkBlocks(review.checks, pen, 'if-failing') : [];
  // Otherwise they would read as part of the section above.
  const needsHeading = blocks.length > 0 && (findingBlocks(review, pen).length > 0 || review.issues.length > 1);
  return needsHeading ? [{ kind: 'heading', mark: null, text: 'Checks' }, ...blocks] : blocks;
}

function notRead({ change }: Review, pen: Pen): Block[] {
  if (!change) return [];
  const files = some(change.not_read, pen.items, ({ path, why }) => `${pen.code(path)} (${why})`);
  return fold(
    `Not read (${change.not_read.length.toLocaleString('en-US')} of ${count(change.files, 'file')})`,
    list(files),
  );
}

function footer({ change, usage, reused }: Review, pen: Pen): Block[] {
  const tokens = usage.input_tokens + usage.output_tokens;
  const called = usage.calls > 0;
  const text = dotted([
    'issuegate',
    change && (change.head === null ? 'working tree' : `commit ${pen.prose(change.head.slice(0, 7))}`),
    (called || reused) && usage.model && pen.prose(usage.model),
    reused && 'findings reused from an earlier run',
    called && (tokens < 1000 ? count(tokens, 'token') : `${Math.round(tokens / 1000)}k tokens`),
    called && dollars(usage.cost),
    usage.seconds >= 0.5 && `${Math.round(usage.seconds)} s`,
  ]);
  return [{ kind: 'footer', text }];
}
