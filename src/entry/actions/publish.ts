import type { Assessment } from '../../jobs/gate/assess.js';
import { repositoryUrl } from '../../adapters/hosts/github/client.js';
import { commentBody, ourComment, putComment } from '../../adapters/hosts/github/comment.js';
import { loadPullRequest, type PullRequest } from '../../adapters/hosts/github/pull-request.js';
import { openReviewComments } from '../../adapters/hosts/github/review-comments.js';
import { renderComment } from '../../core/render/comment.js';
import type { Review } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { writeState } from '../../jobs/review/state.js';
import { redactAll } from '../../core/text/redact.js';
import { type Job, tryTo } from './job.js';
import { lineReviews, stillStands } from './line-reviews.js';
import type { GateStatus } from './status.js';

const STATE_SHRUNK = 'Not all of this result fits in what the comment can remember, so a re-run may judge parts again.';

/** Where one pull request's result goes. */
export interface Outlet {
  job: Job;
  settings: Settings;
  status: GateStatus;
  /** Seals the state; null when no secret is at hand. */
  key: Buffer | null;
}

/** The status goes first, since it is the gate. Returns the review as it was shown, and the state as it was stored. */
export async function publish(
  outlet: Outlet,
  pull: PullRequest,
  assessment: Assessment,
): Promise<{ review: Review; stored: string }> {
  const { job, settings } = outlet;
  const { stored, shrunk } = writeState(assessment.state, outlet.key);
  const notices = [...assessment.review.notices, ...(shrunk ? [STATE_SHRUNK] : [])];
  const review = redactAll({ ...assessment.review, notices }, job.log.redact);
  await outlet.status.finish(review, assessment.ruling);

  const gateId = settings['gate-id'];
  const existing = ourComment(pull.comments, gateId);
  const passedOver = review.cause === 'skipped' || (review.cause === 'no-issue' && review.passed);
  if (passedOver && !existing) return { review, stored };

  const links = repositoryUrl(job.github);
  const body = commentBody(gateId, stored, (maxBytes) => renderComment(review, { maxBytes, repositoryUrl: links }));
  const reload = async () =>
    ourComment((await loadPullRequest(job.github, pull.number, job.configPath)).comments, gateId);
  const putting = putComment(job.github, { number: pull.number, existing, reload }, body);
  // The run that won posts the review too.
  const beaten = (await tryTo(job, putting, 'See the job summary.')) === 'beaten';
  if (!beaten && settings['inline-comments'])
    await publishOnLines(outlet, pull, { ...assessment, review }, existing !== null);
  return { review, stored };
}

async function publishOnLines(
  { job, settings }: Outlet,
  pull: PullRequest,
  { review, files }: Assessment,
  ranBefore: boolean,
) {
  const reviews = lineReviews(review, files);
  if (review.requirements.length === 0 || (reviews.length === 0 && !ranBefore)) return;
  const posted = await tryTo(job, openReviewComments(job.github, pull, settings['gate-id']));
  if (!posted) return;
  for (const each of reviews) await tryTo(job, posted.post(each), 'The main comment holds all of it.');
  await tryTo(job, posted.supersedeUnless(stillStands(review, reviews)));
}
