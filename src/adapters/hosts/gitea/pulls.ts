import { z } from 'zod';
import { parseOrKeep } from '../../../core/text/json.js';
import { isBefore } from '../../../core/text/time.js';
import { commitId, sameName } from '../address.js';
import type { Comment, LabelEvent, MergedPull, MergedRange, PullRequest, PullSummary } from '../host.js';
import { nullOnStatus } from '../requests.js';
import { type Gitea, listOf, time, user } from './client.js';
import { giteaLinks } from './issues.js';

const pullSchema = z.object({
  number: z.number(),
  html_url: z.string(),
  state: z.string(),
  draft: z.boolean().default(false),
  merged_at: time.nullable(),
  updated_at: time,
  merge_base: z.string(),
  additions: z.number().nullish(),
  deletions: z.number().nullish(),
  title: z.string(),
  body: z.string(),
  user,
  labels: listOf(z.object({ name: z.string() })),
  head: z.object({ sha: z.string(), ref: z.string(), label: z.string(), repo_id: z.number() }),
  base: z.object({
    sha: z.string(),
    ref: z.string(),
    repo: z.object({ id: z.number(), private: z.boolean(), default_branch: z.string() }),
  }),
});
type Pull = z.infer<typeof pullSchema>;

export function readPull(gitea: Gitea, number: number): Promise<Pull> {
  const schema = pullSchema.refine(({ head }) => commitId.safeParse(head.sha).success, { path: ['head', 'sha'] });
  return gitea.send({ to: `read pull request #${number}`, path: `pulls/${number}` }, schema);
}

export function openPulls(gitea: Gitea): Promise<Pull[]> {
  return gitea.list({ to: 'list the open pull requests', path: 'pulls', query: { state: 'open' } }, pullSchema);
}

export function summaryOf({
  title,
  body,
  user: author,
  draft,
  labels,
  head,
  base,
  state,
  merge_base,
}: Pull): PullSummary {
  // Anyone who can read the repository can open a pull request by pushing to refs/for, with no branch and no fork.
  const hasNoBranch = state === 'open' && head.ref.startsWith('refs/pull/');
  return {
    title,
    body,
    author: author?.login ?? null,
    draft,
    labels: labels.map(({ name }) => name),
    fork: head.repo_id !== base.repo.id || hasNoBranch,
    inPrivate: base.repo.private,
    head: head.sha,
    branch: head.label,
    // After a merge the branch holds the head, which would leave no change.
    base: state === 'open' ? base.sha : merge_base,
    closing: [],
    intoDefault: base.ref === base.repo.default_branch,
  };
}

export async function loadPull(
  gitea: Gitea,
  number: number,
  configPath: string,
  { viewer, comments }: { viewer: string; comments: Comment[] },
): Promise<PullRequest> {
  const pull = await readPull(gitea, number);
  const summary = summaryOf(pull);
  const [current, proposed, events] = await Promise.all([
    loadFile(gitea, configPath),
    loadFile(gitea, configPath, pull.head.sha),
    loadTimeline(gitea, number),
  ]);
  return {
    ...summary,
    number,
    repositoryId: String(pull.base.repo.id),
    open: pull.state === 'open',
    merged: pull.merged_at !== null,
    untrusted: summary.fork,
    // Gitea has no time for an edit. Any update may be one, but a comment's own can be dated a second after it.
    editedAt: new Date(Date.parse(pull.updated_at) - 1000).toISOString(),
    replaced: forcePushes(events).map(({ before }) => before),
    baseBranch: pull.base.ref,
    comments,
    viewer,
    config: { current, proposed },
  };
}

/** From the default branch, unless a commit is given. A folder or a link must read as a broken file, and not as none. */
export async function loadFile(gitea: Gitea, path: string, commit?: string): Promise<string | null> {
  const address = `contents/${path.split('/').map(encodeURIComponent).join('/')}`;
  const file = z.object({ content: z.string() }).transform(({ content }) => Buffer.from(content, 'base64').toString());
  return nullOnStatus(
    [404],
    gitea.send({ to: `read ${path}`, path: address, query: commit ? { ref: commit } : {} }, file.catch('\0')),
  );
}

export async function commitsOf(gitea: Gitea, number: number): Promise<string[]> {
  const request = {
    to: `read the commits of #${number}`,
    path: `pulls/${number}/commits`,
    query: { files: 'false', verification: 'false' },
  };
  return (await gitea.list(request, z.object({ sha: commitId }))).map(({ sha }) => sha).toReversed();
}

const eventSchema = z.object({
  type: z.string(),
  body: z.string(),
  created_at: time,
  user,
  label: z.object({ name: z.string() }).nullable(),
});
type TimelineEvent = z.infer<typeof eventSchema>;

/** Without a page number it comes whole. Its pages are filtered after they are cut, so an empty one is not the end. */
function loadTimeline(gitea: Gitea, number: number): Promise<TimelineEvent[]> {
  return gitea.send({ to: `read the history of #${number}`, path: `issues/${number}/timeline` }, listOf(eventSchema));
}

const forcePushSchema = z.object({ is_force_push: z.literal(true), commit_ids: z.tuple([commitId, commitId]) });

/** The latest first. */
function forcePushes(events: TimelineEvent[]): { before: string; at: string }[] {
  return events.toReversed().flatMap(({ type, body, created_at: at }) => {
    const push = type === 'pull_push' ? forcePushSchema.safeParse(parseOrKeep(body)).data : undefined;
    return push ? [{ before: push.commit_ids[0], at }] : [];
  });
}

export async function lastLabelEvent(gitea: Gitea, number: number, name: string): Promise<LabelEvent | null> {
  const events = await loadTimeline(gitea, number);
  const added = events.findLast(
    ({ type, body, label }) => type === 'label' && body === '1' && sameName(label?.name ?? '', name),
  );
  return added
    ? { by: added.user?.login ?? null, at: added.created_at, forcedAt: forcePushes(events)[0]?.at ?? null }
    : null;
}

/** Gitea cannot sort by the time of the merge, but no merge is later than its pull request's last update. */
export async function listMergedPulls(gitea: Gitea, { last, until, otherLinks }: MergedRange): Promise<MergedPull[]> {
  let found: MergedPull[] = [];
  const collect = (pull: Pull): boolean => {
    if (found.length === last && isBefore(pull.updated_at, found.at(-1)?.mergedAt ?? '')) return true;
    if (pull.merged_at === null || (until !== null && isBefore(until, pull.merged_at))) return false;
    const merged = asMerged(gitea, pull, pull.merged_at);
    merged.links ||= otherLinks(merged);
    const others = found.filter(({ number }) => number !== merged.number);
    if (merged.links > 0)
      found = [...others, merged]
        .toSorted((a, b) => b.mergedAt.localeCompare(a.mergedAt) || b.number - a.number)
        .slice(0, last);
    return false;
  };
  const query = { state: 'closed', sort: 'recentupdate' };
  await gitea.list({ to: 'list the merged pull requests', path: 'pulls', query }, pullSchema, collect);
  // The list does not have the size of each change.
  for (const pull of found) {
    const { additions, deletions } = await readPull(gitea, pull.number);
    pull.changedLines = (additions ?? 0) + (deletions ?? 0);
  }
  return found;
}

function asMerged(gitea: Gitea, pull: Pull, mergedAt: string): MergedPull {
  const { title, body, author, labels, inPrivate, closing, head, branch, fork, base } = summaryOf(pull);
  const shared = { title, author, labels, inPrivate, closing, head, branch, fork };
  const links = giteaLinks(gitea, pull).length;
  return {
    ...shared,
    number: pull.number,
    url: pull.html_url,
    mergedAt,
    changedLines: 0,
    description: body,
    links,
    bases: [base],
  };
}
