import { hasLabel } from '../../gate/skips.js';
import { sameName } from '../../github/client.js';
import { type Labelling, lastLabelling } from '../../github/label-history.js';
import type { PullRequest } from '../../github/pull-request.js';
import { pastStatuses } from '../../github/status.js';
import type { Fault } from '../../result.js';
import type { Job } from './job.js';

export type Override = { kind: 'holds'; fault: Fault } | { kind: 'none'; notices: string[] };

/** Rests on GitHub's own records alone, so it needs no key, no model and no valid config. */
export async function overrideOf(job: Job, pull: PullRequest): Promise<Override> {
  const label = job.settings['override-label'];
  const labelling = hasLabel(pull, label) ? await lastLabelling(job.run.github, pull.number, label) : null;
  if (!labelling) return { kind: 'none', notices: [] };
  const ignored = (why: string): Override => ({
    kind: 'none',
    notices: [`The label "${label}" does not count: ${why}`],
  });

  if (!(await job.run.permissions.canWrite(labelling.by))) return ignored('it was set without write permission.');
  if (!sameName(job.target.label ?? '', label) && !(await wasSetOnHead(job, pull, labelling))) {
    return ignored('it was set before this commit was first checked. Remove it and add it again to override.');
  }
  const who = labelling.by === pull.author ? `${labelling.by}, the pull request's author,` : labelling.by;
  const reason = `${who} set the label "${label}".`;
  return { kind: 'holds', fault: { cause: 'overridden', reason, remedy: 'The next push ends the override.' } };
}

/** GitHub does not say when a commit was pushed, but our statuses show by when it had become the head. */
async function wasSetOnHead({ run, settings }: Job, pull: PullRequest, { at, forcedAt }: Labelling): Promise<boolean> {
  const [labelled, forced] = [Date.parse(at), forcedAt === null ? 0 : Date.parse(forcedAt)];
  const statuses = await pastStatuses(run.github, pull, settings['gate-id']);
  return statuses.some((status) => {
    const checked = Date.parse(status.at);
    return forced <= labelled && forced < checked && (status.overridden || checked <= labelled);
  });
}
