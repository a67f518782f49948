import { repositoryUrl } from '../../github/client.js';
import { commentBody, ourComment, putComment } from '../../github/comment.js';
import { faultOf } from '../../github/fault.js';
import { loadPullRequest, type PullRequest } from '../../github/pull-request.js';
import { openReviewComments } from '../../github/review-comments.js';
import { pastStatuses, setStatus } from '../../github/status.js';
import { writeState } from '../../github/stored-state.js';
import { renderComment } from '../../render/comment.js';
import { headline } from '../../render/headline.js';
import type { Review } from '../../result.js';
import type { Settings } from '../../settings/settings.js';
import { redactAll } from '../../text/redact.js';
import type { Assessment } from './assess.js';
import type { Job } from './job.js';
import { lineReviews, stillStands } from './line-reviews.js';
import type { Run } from './run.js';

const FORKS_CANNOT = "A fork's own run never gets that permission: the workflow_run workflow sets its status.";
const STATE_SHRUNK = 'Not all of this result fits in what the comment can remember, so a re-run may judge parts again.';

/** A step that fails becomes a warning, so that the others still happen. */
export function tryTo<T>({ log }: Run, step: Promise<T>, consequence = ''): Promise<T | null> {
  return step.catch((error: unknown) => {
    const { reason, remedy } = faultOf(error);
    log.warn(`${reason} ${remedy} ${consequence}`.trim());
    return null;
  });
}

/** The status goes first, since it is the gate. Returns the review as it was shown. */
export async function publish(job: Job, pull: PullRequest, assessment: Assessment): Promise<Review> {
  const { run, settings } = job;
  const { stored, shrunk } = writeState(assessment.state, job.key);
  const notices = [...assessment.review.notices, ...(shrunk ? [STATE_SHRUNK] : [])];
  const review = redactAll({ ...assessment.review, notices }, run.log.redact);
  await publishStatus(run, review, { ...pull, settings, yields: false });

  const gateId = settings['gate-id'];
  const existing = ourComment(pull.comments, gateId);
  const passedOver = review.cause === 'skipped' || (review.cause === 'no-issue' && review.passed);
  if (passedOver && !existing) return review;
  const links = repositoryUrl(run.github);
  const body = commentBody(gateId, stored, (maxBytes) => renderComment(review, { maxBytes, repositoryUrl: links }));
  const reload = async () =>
    ourComment((await loadPullRequest(run.github, pull.number, run.configPath)).comments, gateId);
  const putting = putComment(run.github, { number: pull.number, existing, reload }, body);
  // The run that won posts the review too.
  if ((await tryTo(run, putting, 'See the job summary.')) === 'beaten') return review;

  if (settings['inline-comments']) await publishOnLines(job, pull, { ...assessment, review }, existing !== null);
  return review;
}

interface Commit {
  number: number | null;
  head: string;
  settings: Settings;
  /** This run could not look, so it does not replace a status with a pass. */
  yields: boolean;
  fork?: boolean;
}

export async function publishStatus(run: Run, review: Review, { number, head, settings, yields, fork }: Commit) {
  const context = settings['gate-id'];
  async function set(): Promise<void> {
    if (yields && review.passed && number !== null) {
      if ((await pastStatuses(run.github, { number, head }, context)).length > 0) return;
    }
    await setStatus(run.github, head, {
      context,
      passed: review.passed,
      description: headline(redactAll(review, run.log.redact)),
      runUrl: run.url,
      pull: number,
      overridden: review.cause === 'overridden',
    });
  }
  await tryTo(run, set(), fork ? FORKS_CANNOT : '');
}

async function publishOnLines(
  { run, settings }: Job,
  pull: PullRequest,
  { review, files }: Assessment,
  ranBefore: boolean,
) {
  const reviews = lineReviews(review, files);
  if (review.requirements.length === 0 || (reviews.length === 0 && !ranBefore)) return;
  const posted = await tryTo(run, openReviewComments(run.github, pull, settings['gate-id']));
  if (!posted) return;
  for (const each of reviews) await tryTo(run, posted.post(each), 'The main comment holds all of it.');
  await tryTo(run, posted.supersedeUnless(stillStands(review, reviews)));
}
