// Posts one assessment: the commit status, the comment and the line comments.
import type { PullRequest } from '../../adapters/hosts/host.js';
import { renderComment } from '../../core/render/comment.js';
import { renderEvidencePage } from '../../core/render/evidence-page.js';
import type { Review } from '../../core/result/review.js';
import { digest } from '../../core/text/digest.js';
import { redactAll } from '../../core/text/redact.js';
import { withDecisions } from '../review/state.js';
import type { PullAssessment, PullContext } from './assess-pull.js';
import { commentBody, marker, ourComment, putComment } from './comment.js';
import { postReplies } from './disputes.js';
import { withNotices } from './gate.js';
import { publishLineComments } from './line-comments.js';
import { type GateRun, orWarn } from './run.js';
import { sealState } from './sealed-state.js';
import { setResult } from './status.js';

const STATE_SHRUNK = 'Not all of this result fits in what the comment can remember, so a re-run may judge parts again.';

interface Publisher {
  run: GateRun;
  context: Pick<PullContext, 'settings'>;
  key: Buffer | null;
}

export function statusPlace({ context }: Publisher, { number, head, fork }: PullRequest) {
  return { gateId: context.settings['gate-id'], pull: number, commit: head, fork };
}

/** A digest of the pull request's own fields that decide what it is audited against. */
export function pullInputs({ title, body, draft, baseBranch, closing }: PullRequest): string {
  return digest([title, body, draft, baseBranch, closing]);
}

export function publishStatus(job: Publisher, pull: PullRequest, { review, state, failure }: PullAssessment) {
  const records = failure && { failure, commands: state.decisions.commands };
  return setResult(job.run, statusPlace(job, pull), review, { ...records, inputs: pullInputs(pull) });
}

/** The status goes first, since it is the gate. Returns the review as it was shown, and the state as it was stored. */
export async function publish(
  job: Publisher,
  pull: PullRequest,
  assessment: PullAssessment,
): Promise<{ review: Review; sealed: string | null }> {
  const { run, context, key } = job;
  const { host } = run;
  // A result that is reused has no screenshots, so the evidence of the run that took them stays.
  const { reused, proof } = assessment.review;
  const earlierRun = reused && proof?.scenarios?.length ? assessment.state.decisions.evidenceRun : null;
  const evidenceRun = earlierRun ?? run.url;
  const { sealed, shrunk } = key
    ? sealState(withDecisions(assessment.state, { evidenceRun }), key)
    : { sealed: null, shrunk: false };
  const noted = withNotices(assessment.review, shrunk ? [STATE_SHRUNK] : []);
  const review = redactAll(await publishStatus(job, pull, { ...assessment, review: noted }), run.log.redact);

  const gateId = context.settings['gate-id'];
  const existing = ourComment(pull.comments, gateId);
  const hasNothingToSay = review.passed && (review.cause === 'skipped' || review.cause === 'no-issue');
  if (hasNothingToSay && !existing) return { review, sealed };

  const { repositoryUrl, fileLinks } = host;
  const attachEvidence = review.change && host.attachEvidence;
  const body = commentBody({ gateId, sealed, maxBytes: host.maxCommentBytes }, (maxBytes) =>
    renderComment(review, {
      maxBytes,
      repositoryUrl,
      fileLinks,
      runUrl: evidenceRun,
      hasAttachment: Boolean(attachEvidence),
      takesCommands: true,
      postsSuggestions: host.hasSuggestions && context.settings['inline-comments'],
      otherBase: pull.intoDefault === false ? pull.baseBranch : undefined,
    }),
  );
  const put = await orWarn(
    run,
    putComment(host, { number: pull.number, marker: marker(gateId), existing }, body),
    'See the job summary.',
  );
  if (put && attachEvidence && !earlierRun) await orWarn(run, attachEvidence(put.id, renderEvidencePage(review)));
  await postReplies(run, { pull, gateId }, assessment.disputes, review);
  // If two runs posted at once, the one whose comment stayed also posts the line comments.
  if (!put?.wasDuplicate && context.settings['inline-comments'])
    await publishLineComments(run, { pull, gateId, ranBefore: existing !== null }, review, assessment.files);
  return { review, sealed };
}
