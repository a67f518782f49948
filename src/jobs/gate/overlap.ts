// An audit takes minutes. Meanwhile people push, edit and waive, and other runs finish. A host offers no conditional
// write, so the pull request is read again both before and after anything is posted, and assessed again if it changed.
import type { PastStatus, PullRequest } from '../../adapters/hosts/host.js';
import { type Fault, faultFrom } from '../../core/result/causes.js';
import type { FailureReason } from '../../core/result/records.js';
import type { Review } from '../../core/result/review.js';
import { digest } from '../../core/text/digest.js';
import { NO_STATE, type State, withDecisions } from '../review/state.js';
import { assessPull, type PullAssessment, type PullContext, type PullSnapshot } from './assess-pull.js';
import { commandComments } from './commands.js';
import { ourComment, stateIn, storedIn } from './comment.js';
import { blockingReasons } from './failure.js';
import { withNotices } from './gate.js';
import { loadHistory, type PullCommits, type PullHistory, pullStatuses, withReasons } from './history.js';
import { publish, publishStatus, pullInputs, statusPlace } from './publish.js';
import { type GateRun, orWarn } from './run.js';
import { otherRunsStatuses, setPending, statusLeftAsItWas } from './status.js';

const MAX_ROUNDS = 4;
const STATE_IGNORED =
  'What an earlier run remembered was ignored: it was altered, or written with another key or release.';
const NO_KEY_TO_REMEMBER = 'No finding is reused between runs, since there is no key to seal it. Set state-key.';
const OVERTAKEN = 'The pull request has a newer commit, so no comment was posted for this one.';

export interface PullJob {
  run: GateRun;
  context: PullContext;
  /** Seals the state; null if the run has no secret. */
  key: Buffer | null;
  commits: Pick<PullCommits, 'before' | 'isNew'>;
  /** Failures that this run found on an earlier commit. */
  carried: FailureReason[];
}

/** One round of assessing, and what it took as given. */
interface Round extends PullSnapshot {
  /** The sealed states that this run has already read or written. */
  knownStates: (string | null)[];
}

/** The pull request and the other runs' statuses, read again. Each is null if it could not be read. */
interface Latest {
  pull: PullRequest | null;
  onHead: PastStatus[] | null;
  readAt: string;
}

/** `missedFailure` is set if this run failed, and a newer commit has passed without knowing of that. */
export async function assessAndPublish(
  job: PullJob,
  pull: PullRequest,
  readAt: string,
): Promise<{ review: Review; missedFailure: FailureReason[] }> {
  const { run, context, key } = job;
  const comment = ourComment(pull.comments, context.settings['gate-id']);
  const stored = stateIn(comment, key);
  const history = await readHistory(job, pull, readAt);
  let round: Round = {
    pull,
    readAt,
    history,
    state: stored ?? NO_STATE,
    recheckedUpTo: 0,
    knownStates: [storedIn(comment)],
  };

  const disputes: PullAssessment['disputes'] = [];
  for (let count = 1; ; count++) {
    const found = await assessPull(context, round);
    disputes.push(...found.disputes);
    const notices = [
      ...(stored || context.withheld ? [] : [STATE_IGNORED]),
      ...(!key && found.review.change !== null ? [NO_KEY_TO_REMEMBER] : []),
      ...run.host.notices(),
    ];
    const assessment = { ...found, disputes, review: withNotices(found.review, notices) };

    let latest = await readAgain(job, pull, 'Only the commit status is set.');
    if (latest.pull && latest.pull.head !== pull.head) return endOvertaken(job, round.pull, latest.pull, assessment);
    if (context.withheld && (context.withheld === 'keyless' || !stored || found.review.cause === 'no-key'))
      return { review: await endWithoutSecrets(job, round.pull, latest, assessment), missedFailure: [] };

    if (count === MAX_ROUNDS || !(await hasChanged(job, round, latest, assessment.review))) {
      const { review, sealed } = latest.pull
        ? await publish(job, latest.pull, assessment)
        : { review: await publishStatus(job, round.pull, assessment), sealed: null };
      if (count === MAX_ROUNDS) return { review, missedFailure: [] };
      round = { ...round, knownStates: [...round.knownStates, sealed] };
      latest = await readAgain(job, pull, 'What was posted stands.');
      if (latest.pull && latest.pull.head !== pull.head)
        return { review, missedFailure: await failureMissedBy(job, latest.pull, assessment) };
      if (!(await hasChanged(job, round, latest, assessment.review))) return { review, missedFailure: [] };
      await setPending(run, statusPlace(job, pull));
    }
    run.log.info('The pull request has changed meanwhile, and is assessed again.');
    round = await nextRound(job, round, latest, assessment.state);
  }
}

async function readHistory(job: PullJob, pull: PullRequest, readAt: string): Promise<PullHistory | Fault> {
  const { run, commits, carried } = job;
  const place = statusPlace(job, pull);
  try {
    const history = await loadHistory(
      run.host,
      place.gateId,
      { ...pull, ...commits },
      await otherRunsStatuses(run, place),
    );
    return withReasons(history, carried, readAt);
  } catch (error) {
    return faultFrom(error);
  }
}

async function readAgain(job: PullJob, pull: PullRequest, consequence: string): Promise<Latest> {
  const { run } = job;
  const readAt = run.now();
  const [onHead, now] = await Promise.all([
    otherRunsStatuses(run, statusPlace(job, pull)).catch(() => null),
    orWarn(run, run.host.loadPull(pull.number, run.configPath), consequence),
  ]);
  return { pull: now, onHead, readAt };
}

/** Whether anything has happened since the round began that could change its result. */
async function hasChanged(job: PullJob, round: Round, latest: Latest, { gate, passed, cause }: Review) {
  if (latest.pull) {
    const stored = storedIn(ourComment(latest.pull.comments, job.context.settings['gate-id']));
    const inputs = (pull: PullRequest) => digest([pullInputs(pull), pull.labels, commandComments(pull)]);
    if (inputs(latest.pull) !== inputs(round.pull) || (stored !== null && !round.knownStates.includes(stored)))
      return true;
  }
  const { history } = round;
  if (!latest.onHead) return passed && cause !== 'overridden';
  if ('cause' in history) return true;
  const newStatuses = latest.onHead.slice(0, latest.onHead.length - history.onHead.length);
  if (newStatuses.some(({ state }) => state !== 'pending' && state !== gate.status)) return true;
  if (!history.unfinished || gate.status === 'failure') return false;
  const now = await readHistory(job, round.pull, round.readAt);
  return 'cause' in now || digest(now.failure) !== digest(history.failure);
}

/** What another run has published counts, because people have seen it. From our last round we keep the findings. */
async function nextRound(job: PullJob, round: Round, latest: Latest, found: State): Promise<Round> {
  const pull = latest.pull ?? round.pull;
  const readAt = latest.pull ? latest.readAt : round.readAt;
  const comment = ourComment(pull.comments, job.context.settings['gate-id']);
  const theirs = round.knownStates.includes(storedIn(comment)) || !comment ? null : stateIn(comment, job.key);
  const { specLists, earlierFindings, openRegressions } = found.decisions;
  const { disputed, outsiderDisputes } = found.decisions.commands;
  const commands = { ...round.state.decisions.commands, disputed, outsiderDisputes };
  const ours = withDecisions(
    { ...round.state, cache: found.cache },
    { specLists, earlierFindings, openRegressions, commands },
  );
  const theyJudged = theirs?.cache.judged?.requirements.some(({ status }) => status !== 'not-examined');
  return {
    pull,
    readAt,
    history: await readHistory(job, pull, readAt),
    state: theirs ? { ...theirs, cache: theyJudged ? theirs.cache : found.cache } : ours,
    recheckedUpTo: found.decisions.commands.seen,
    knownStates: [...round.knownStates, storedIn(comment)],
  };
}

/** The comment now belongs to the newer commit's run. The old commit's status still records what this run found. */
async function endOvertaken(job: PullJob, old: PullRequest, pull: PullRequest, assessment: PullAssessment) {
  if (job.context.withheld) return { review: withNotices(assessment.review, [OVERTAKEN]), missedFailure: [] };
  const review = withNotices(await publishStatus(job, old, assessment), [OVERTAKEN]);
  return { review, missedFailure: await failureMissedBy(job, pull, assessment) };
}

/** A run on the newer commit that is still working finds our record by itself. One that has passed already does not. */
async function failureMissedBy({ run, context }: PullJob, pull: PullRequest, { failure }: PullAssessment) {
  const reasons = blockingReasons(failure?.reasons ?? [], context.settings);
  if (reasons.length === 0) return [];
  const statuses = await pullStatuses(run.host, context.settings['gate-id'], pull.number, pull.head).catch(() => null);
  return statuses === null || statuses[0]?.state === 'success' ? reasons : [];
}

/** A run without secrets posts no comment. It does not replace a status that a run with secrets set for the same inputs. */
async function endWithoutSecrets(job: PullJob, pull: PullRequest, { onHead }: Latest, assessment: PullAssessment) {
  const { review } = assessment;
  const [last] = onHead ?? [];
  const isStale = last?.state === 'success' && !review.passed && last.notes.inputs !== pullInputs(pull);
  const leaves = onHead === null ? review.passed : last !== undefined && last.state !== 'error' && !isStale;
  return leaves ? statusLeftAsItWas(review) : publishStatus(job, pull, assessment);
}
