import { z } from 'zod';
import { allPages, answer, type GitHub, sameName } from './client.js';

export interface CommitStatus {
  context: string;
  passed: boolean;
  description: string;
  /** The run's page. */
  runUrl: string;
  /** Null in the merge queue. */
  pull: number | null;
  overridden: boolean;
}

export interface PastStatus {
  at: string;
  overridden: boolean;
}

/** The link also records the pull request and any override, where a later run with no state key can read them. */
export async function setStatus(github: GitHub, sha: string, status: CommitStatus): Promise<void> {
  const link = new URL(status.runUrl);
  if (status.pull !== null) link.searchParams.set('pr', String(status.pull));
  if (status.overridden) link.searchParams.set('overridden', 'true');
  const request = github.octokit.repos.createCommitStatus({
    ...github.home,
    sha,
    context: status.context,
    state: status.passed ? 'success' : 'failure',
    // GitHub refuses characters outside the Basic Multilingual Plane here.
    description: status.description.replace(/[\u{10000}-\u{10ffff}]/gu, '').trim(),
    target_url: link.href,
  });
  await answer({ to: 'set the commit status', needs: 'statuses: write' }, z.unknown(), request);
}

const statusSchema = z.object({ context: z.string(), created_at: z.string(), target_url: z.string().nullable() });

/** Every status that this gate has set on the commit for this pull request. */
export async function pastStatuses(
  github: GitHub,
  pull: { number: number; head: string },
  context: string,
): Promise<PastStatus[]> {
  const statuses = await allPages({ to: 'read the commit statuses', needs: 'statuses: write' }, statusSchema, (page) =>
    github.octokit.repos.listCommitStatusesForRef({ ...github.home, ref: pull.head, ...page }),
  );
  return statuses.flatMap((status) => {
    const marks = new URLSearchParams(status.target_url?.split('?')[1]);
    const ours = sameName(status.context, context) && marks.get('pr') === String(pull.number);
    return ours ? [{ at: status.created_at, overridden: marks.has('overridden') }] : [];
  });
}
