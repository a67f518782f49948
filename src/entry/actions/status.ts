import { toMarks } from '../../jobs/gate/ruling.js';
import {
  failingTwin,
  type CommitStatus,
  type PastStatus,
  pastStatuses,
  setStatus,
  type StatusPlace,
} from '../../adapters/hosts/github/status.js';
import { headline } from '../../core/render/headline.js';
import type { Review } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Ruling } from '../../jobs/review/decisions.js';
import { redactAll } from '../../core/text/redact.js';
import { type Job, tryTo } from './job.js';

const FORKS_CANNOT = "A fork's own run never gets that permission: the workflow_run workflow sets its status.";
const PENDING = 'Auditing';
const INTERRUPTED = 'Not audited: the run was cancelled or failed. Run it again.';

/** One gate's status on one commit, as this job sees and sets it. */
export interface GateStatus {
  place: StatusPlace;
  /** The statuses that other runs have set, newest first. */
  others(): Promise<PastStatus[]>;
  begin(): Promise<void>;
  finish(review: Review, ruling: Ruling | null): Promise<void>;
  /** Ends a `pending` that `finish` has not, unless another run has spoken since. */
  abandon(): Promise<void>;
}

export function openGateStatus(
  job: Job,
  settings: Settings,
  commit: { number: number | null; head: string; fork?: boolean },
): GateStatus {
  const place = { github: job.github, context: settings['gate-id'], number: commit.number };
  const isOurs = ({ marks }: PastStatus) => marks.get('run') === job.id;
  let pending: Promise<unknown> | null = null;

  function set(state: CommitStatus['state'], description: string, marks = new URLSearchParams()): Promise<void> {
    marks.set('run', job.id);
    return setStatus(place, commit.head, { state, description, runUrl: job.url, marks });
  }

  /** A status belongs to a commit, so a pass here would pass every pull request that has this head. */
  async function twinHindrance(): Promise<string | null> {
    const twin = await tryTo(job, failingTwin(place, commit.head));
    return twin
      ? `Pull request #${twin} has the same commit and fails. Settle or close it, then run this again.`
      : null;
  }

  return {
    place,
    others: async () => (await pastStatuses(place, commit.head)).filter((status) => !isOurs(status)),

    async begin() {
      // If this fails so will the last status, which warns of it.
      await (pending = set('pending', PENDING).catch(() => {}));
    },

    async finish(review, ruling) {
      const marks = ruling ? toMarks(ruling) : new URLSearchParams();
      if (review.cause === 'overridden') marks.set('overridden', 'true');
      const hindrance =
        review.passed && review.cause !== 'overridden' && commit.number !== null && (await twinHindrance());
      if (hindrance) {
        marks.set('twin', 'true');
        job.log.warn(hindrance);
      }
      const description = hindrance || headline(redactAll(review, job.log.redact));
      const setting = set(review.passed && !hindrance ? 'success' : 'failure', description, marks);
      await tryTo(job, setting, commit.fork ? FORKS_CANNOT : '');
      pending = null;
    },

    async abandon() {
      if (!pending) return;
      await pending;
      const [latest] = await pastStatuses(place, commit.head).catch(() => []);
      if (!latest || (isOurs(latest) && latest.state === 'pending')) await tryTo(job, set('error', INTERRUPTED));
      pending = null;
    },
  };
}

/** The runner cancels a job by a signal, and allows a few seconds before it kills. */
export async function neverLeftPending<T>(statuses: GateStatus[], work: () => Promise<T>): Promise<T> {
  const abandonAll = () => Promise.all(statuses.map((status) => status.abandon()));
  const onCancel = () => void abandonAll().finally(() => process.exit(1));
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, onCancel);
  try {
    return await work();
  } finally {
    await abandonAll();
    for (const name of ['SIGINT', 'SIGTERM']) process.off(name, onCancel);
  }
}
