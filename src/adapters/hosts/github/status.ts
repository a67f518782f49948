import { z } from 'zod';
import { allPages, answer, type GitHub, sameName, unless } from './client.js';
import { commitId } from './graph.js';

const MAX_EARLIER_COMMITS = 50;
const READING = { to: 'read the commit statuses', needs: 'statuses: write' } as const;

export interface CommitStatus {
  state: 'pending' | 'success' | 'failure' | 'error';
  description: string;
  /** The run's page. */
  runUrl: string;
  /** Ride in the link, where a later run can read them with no key and no comment. */
  marks: URLSearchParams;
}

export interface PastStatus extends CommitStatus {
  at: string;
}

/** One gate's statuses for one pull request; `number` is null in the merge queue. */
export interface StatusPlace {
  github: GitHub;
  context: string;
  number: number | null;
}

export async function setStatus(
  { github, context, number }: StatusPlace,
  sha: string,
  status: CommitStatus,
): Promise<void> {
  const link = new URL(status.runUrl);
  if (number !== null) link.searchParams.set('pr', String(number));
  for (const [name, value] of status.marks) link.searchParams.append(name, value);
  const request = github.octokit.repos.createCommitStatus({
    ...github.home,
    sha,
    context,
    state: status.state,
    // GitHub refuses characters outside the Basic Multilingual Plane here.
    description: status.description.replace(/[\u{10000}-\u{10ffff}]/gu, '').trim(),
    target_url: link.href,
  });
  await answer({ to: 'set the commit status', needs: 'statuses: write' }, z.unknown(), request);
}

const statusSchema = z.object({
  context: z.string(),
  state: z.enum(['pending', 'success', 'failure', 'error']),
  description: z.string().nullable(),
  created_at: z.string(),
  target_url: z.string().nullable(),
});

/** Newest first. A token that may not read statuses has set none, and a commit that is gone has none. */
export async function pastStatuses(place: StatusPlace, sha: string): Promise<PastStatus[]> {
  return (await statusesOfAnyPull(place, sha)).filter(({ marks }) => marks.get('pr') === String(place.number));
}

/** Another open pull request that has this commit as its head, and whose last word on it was a failure of its own. */
export async function failingTwin(place: StatusPlace, sha: string): Promise<number | null> {
  const ended = (await statusesOfAnyPull(place, sha)).filter(({ state }) => state === 'success' || state === 'failure');
  const latest = new Map(ended.toReversed().map((status) => [Number(status.marks.get('pr')), status]));
  for (const [number, { state, marks }] of latest) {
    if (!number || number === place.number || state !== 'failure' || marks.has('twin')) continue;
    const request = place.github.octokit.pulls.get({ ...place.github.home, pull_number: number });
    const pull = await unless(
      [404],
      answer(READING, z.object({ state: z.string(), head: z.object({ sha: z.string() }) }), request),
    );
    if (pull?.state === 'open' && pull.head.sha === sha) return number;
  }
  return null;
}

async function statusesOfAnyPull({ github, context }: StatusPlace, sha: string): Promise<PastStatus[]> {
  const listing = allPages(READING, statusSchema, (page) =>
    github.octokit.repos.listCommitStatusesForRef({ ...github.home, ref: sha, ...page }),
  );
  return ((await unless([403, 404, 422], listing)) ?? []).flatMap((status) => {
    const [runUrl = '', query] = status.target_url?.split('?') ?? [];
    const marks = new URLSearchParams(query);
    if (!sameName(status.context, context)) return [];
    return { state: status.state, description: status.description ?? '', at: status.created_at, runUrl, marks };
  });
}

/** The statuses of the pull request's latest commit before `head` that has any which is `wanted`. */
export async function earlierStatuses(
  place: StatusPlace,
  head: string,
  wanted: (status: PastStatus) => boolean,
): Promise<PastStatus[]> {
  const { github, number } = place;
  if (number === null) return [];
  const purpose = { to: `list the commits of #${number}`, needs: 'pull-requests: read' } as const;
  const listing = allPages(purpose, z.object({ sha: commitId }), (page) =>
    github.octokit.pulls.listCommits({ ...github.home, pull_number: number, ...page }),
  );
  const commits = ((await unless([403, 404], listing)) ?? []).filter(({ sha }) => sha !== head);
  for (const { sha } of commits.slice(-MAX_EARLIER_COMMITS).toReversed()) {
    const statuses = await pastStatuses(place, sha);
    if (statuses.some(wanted)) return statuses;
  }
  return [];
}
