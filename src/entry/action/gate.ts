import { unaudited } from '../../gate/decide.js';
import { hasLabel, MERGE_QUEUE } from '../../gate/skips.js';
import { NO_STATE, type State } from '../../gate/state.js';
import { ourComment, storedIn } from '../../github/comment.js';
import { loadConfigText } from '../../github/config.js';
import { faultOf } from '../../github/fault.js';
import { loadPullRequest, type PullRequest } from '../../github/pull-request.js';
import { readState } from '../../github/stored-state.js';
import type { Fault, Review } from '../../result.js';
import { digest } from '../../text/digest.js';
import { type Assessment, assess, commandComments } from './assess.js';
import { readConfig } from './config.js';
import type { Target } from './event.js';
import { type Job, openJob } from './job.js';
import { publish, publishStatus, tryTo } from './publish.js';
import type { Run } from './run.js';

const MAX_PASSES = 3;
const STATE_IGNORED =
  'What an earlier run remembered was ignored: it was altered, or written with another key or release.';
const OVERTAKEN = 'The pull request has a newer commit, so nothing was posted for this one.';

/** Gates one pull request and publishes the result. Never rejects. */
export async function gatePullRequest(run: Run, target: Target): Promise<Review> {
  const readAt = new Date().toISOString();
  const pull = await loadPullRequest(run.github, target.number, run.configPath).catch(faultOf);
  if ('cause' in pull) return statusOnly(run, pull, target.head, target.number);
  if (!pull.open) return nothingToDo('The pull request is closed.');
  if (target.head !== null && target.head !== pull.head) return nothingToDo(OVERTAKEN);
  const job = openJob(run, target, pull);
  if (target.byOutsider && pull.fork && !ourComment(pull.comments, job.settings['gate-id'])) {
    return nothingToDo("An outsider's edit starts no first audit of a fork.");
  }
  try {
    return await assessUntilCurrent(job, pull, readAt);
  } finally {
    job.close();
  }
}

export function passMergeGroup(run: Run, head: string): Promise<Review> {
  return statusOnly(run, MERGE_QUEUE, head, null);
}

export function nothingToDo(reason: string): Review {
  return unaudited({ cause: 'skipped', reason: `${reason} No commit status was changed.`, remedy: '' }, null);
}

/**
 * An audit takes minutes, in which people push, edit and waive, and other runs finish. So the pull request is read
 * again before anything is posted: a new commit ends this run, and any other news is taken in by another pass.
 */
async function assessUntilCurrent(job: Job, first: PullRequest, firstReadAt: string): Promise<Review> {
  const { run, settings } = job;
  const commentOn = (pull: PullRequest) => ourComment(pull.comments, settings['gate-id']);
  const stored = readState(commentOn(first), job.key);
  const notices = stored || job.withheld ? [] : [STATE_IGNORED];
  let [pull, state, readAt] = [first, stored ?? NO_STATE, firstReadAt];

  for (let pass = 1; ; pass++) {
    const assessment = withNotices(await assess(job, pull, state, readAt), notices);
    const { review } = assessment;
    const rereadAt = new Date().toISOString();
    const reading = loadPullRequest(run.github, pull.number, run.configPath);
    const latest = await tryTo(run, reading, 'Only the commit status is set.');
    if (latest && latest.head !== pull.head) return withNotices(assessment, [OVERTAKEN]).review;
    // The comment belongs to the run that has the secrets.
    if (!latest || (job.withheld && (job.keyless || !stored || review.cause === 'no-key'))) {
      await publishStatus(run, review, { ...pull, settings, yields: job.withheld });
      return review;
    }
    const rewritten = storedIn(commentOn(latest)) !== storedIn(commentOn(pull));
    const theirs = rewritten ? readState(commentOn(latest), job.key) : null;
    const newer = theirs && theirs.ledger.readAt > readAt ? theirs : null;
    // Only the run that the label started can tell at once that it holds; this one learns it from that run's status.
    const mayBeOverridden = rewritten && hasLabel(latest, settings['override-label']);
    const isCurrent = !newer && !mayBeOverridden && inputsOf(latest) === inputsOf(pull);
    if (isCurrent || pass === MAX_PASSES) return publish(job, latest, assessment);
    [pull, state, readAt] = [latest, newer ?? unpublished(assessment.state, state), rereadAt];
  }
}

/** The findings are worth keeping, but nobody has seen them: no command can mean them and no verdict has failed. */
function unpublished(found: State, before: State): State {
  const baseline = found.baseline && before.baseline ? found.baseline : null;
  return { ...found, baseline, ledger: { ...found.ledger, shown: before.ledger.shown } };
}

function inputsOf(pull: PullRequest): string {
  const { title, body, draft, labels, baseBranch, closing } = pull;
  return digest([title, body, draft, labels, baseBranch, closing, commandComments(pull)]);
}

function withNotices(assessment: Assessment, notices: string[]): Assessment {
  return { ...assessment, review: { ...assessment.review, notices: [...notices, ...assessment.review.notices] } };
}

/** For a commit whose pull request is not at hand. */
async function statusOnly(run: Run, fault: Fault, head: string | null, number: number | null): Promise<Review> {
  const text = await tryTo(run, loadConfigText(run.github, run.configPath), 'Only the inputs apply.');
  const { settings } = readConfig(run, text);
  const review = unaudited(fault, settings);
  if (head !== null) await publishStatus(run, review, { number, head, settings, yields: true });
  return review;
}
