// The gate's commit status: `pending` while a run works, then its result.
import type { CommitStatus, Host, PastStatus, StatusNotes } from '../../adapters/hosts/host.js';
import { headline } from '../../core/render/headline.js';
import { faultFrom } from '../../core/result/causes.js';
import type { Review } from '../../core/result/review.js';
import { redactAll } from '../../core/text/redact.js';
import { withGate, withNotices } from './gate.js';
import { pullStatuses } from './history.js';
import { type GateRun, orWarn, type PendingStatus } from './run.js';

const FORKS_CANNOT = "A fork's own run never gets that permission: the workflow_run workflow sets its status.";
const INTERRUPTED = 'Not audited: the run was cancelled or failed. Run it again.';

/** One gate's status for one pull request's commit. `pull` is null in the merge queue. */
export interface StatusPlace {
  gateId: string;
  pull: number | null;
  commit: string;
  fork?: boolean;
}

/** The statuses that other runs have set for this pull request, newest first. */
export async function otherRunsStatuses(run: GateRun, { gateId, pull, commit }: StatusPlace): Promise<PastStatus[]> {
  const statuses = pull === null ? [] : await pullStatuses(run.host, gateId, pull, commit);
  return statuses.filter(({ notes }) => notes.run !== run.id);
}

export async function setPending(run: GateRun, place: StatusPlace & { pull: number }): Promise<void> {
  const { gateId, pull, commit } = place;
  run.beforePending({ gateId, pull, commit, run: run.id, runUrl: run.url });
  // If this fails, so will the final status, and that gives the warning.
  await set(run, place, { state: 'pending', description: 'Auditing' }, {}).catch(() => {});
}

/** Returns the review as the status shows it. That differs if another pull request on the same commit is blocked. */
export async function setResult(
  run: GateRun,
  place: StatusPlace,
  own: Review,
  notes: Pick<StatusNotes, 'failure' | 'commands' | 'inputs'> = {},
): Promise<Review> {
  const overridden = own.cause === 'overridden';
  const review = own.passed && !overridden && place.pull !== null ? await checkOtherPulls(run.host, place, own) : own;
  const status = { state: review.gate.status, description: headline(redactAll(review, run.log.redact)) };
  const setting = set(run, place, status, { ...notes, overridden, blockedByOtherPull: review !== own });
  return (await orWarn(run, setting, place.fork ? FORKS_CANNOT : '')) === null ? statusLeftAsItWas(review) : review;
}

export function statusLeftAsItWas(review: Review): Review {
  return withGate(review, { ...review.gate, unchanged: true });
}

/** Turns a status that a run left `pending` into `error`, unless another run has set one since. */
export async function endPending(run: Pick<GateRun, 'host' | 'log'>, pending: PendingStatus): Promise<void> {
  const { gateId, pull, commit, runUrl } = pending;
  const [latest] = await pullStatuses(run.host, gateId, pull, commit).catch(() => []);
  if (latest && (latest.notes.run !== pending.run || latest.state !== 'pending')) return;
  const notes = { pull, run: pending.run };
  await orWarn(run, run.host.setStatus(commit, gateId, { state: 'error', description: INTERRUPTED, runUrl, notes }));
}

function set(
  run: GateRun,
  { gateId, pull, commit }: StatusPlace,
  status: Pick<CommitStatus, 'state' | 'description'>,
  notes: Partial<StatusNotes>,
): Promise<void> {
  return run.host.setStatus(commit, gateId, { ...status, runUrl: run.url, notes: { ...notes, pull, run: run.id } });
}

/** A status belongs to a commit, so a pass here would also pass every other pull request that has this head. */
async function checkOtherPulls(host: Host, place: StatusPlace, review: Review): Promise<Review> {
  try {
    const other = await otherBlockedPullOnCommit(host, place);
    if (other === null) return review;
    return withNotices(
      withGate(review, { status: 'failure', reason: `#${other} has the same commit and is blocked` }),
      [`Pull request #${other} has the same commit and is blocked. Fix or close it, then run this again.`],
    );
  } catch (error) {
    const { reason, remedy } = faultFrom(error);
    return withNotices(withGate(review, { status: 'error', reason: "the commit's statuses could not be read" }), [
      `${reason} ${remedy}`,
    ]);
  }
}

async function otherBlockedPullOnCommit(host: Host, { gateId, pull, commit }: StatusPlace): Promise<number | null> {
  const results = (await host.statusesOf(commit, gateId)).filter(({ state }) => state !== 'pending');
  const latest = new Map(results.toReversed().map((status) => [status.notes.pull, status]));
  for (const [number, { state, notes }] of latest) {
    if (number === null || number === pull || state === 'success' || notes.blockedByOtherPull) continue;
    if ((await host.headOf(number)) === commit) return number;
  }
  return null;
}
