import { z } from 'zod';
import { FaultError } from '../../../core/result/causes.js';
import { isBefore } from '../../../core/text/time.js';
import type { OpenChange } from '../../workspace/change.js';
import { LOST_COMMITS } from '../change.js';
import type { MergedPull, MergedRange } from '../host.js';
import { loadChange } from './change.js';
import { nullOnStatus } from '../requests.js';
import { commitId } from '../address.js';
import { type GitHub, query } from './client.js';
import { actor, ACTOR, CLOSING_ISSUES, closingIssues, editable, EDITABLE, nodes, pageInfo, textAt } from './graph.js';
import { linksOf, refOf } from '../links.js';

const PAGE_SIZE = 50;
const MAX_SEARCHED = 5000;
const LISTING = { to: 'list the merged pull requests', needs: 'pull-requests: read' } as const;

const MERGED_PULLS = `query($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    isPrivate
    pullRequests(states: MERGED, first: ${PAGE_SIZE}, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes {
        ${EDITABLE} number title url mergedAt updatedAt additions deletions headRefOid headRefName isCrossRepository baseRefOid author ${ACTOR}
        mergeCommit { oid parents(first: 1) { nodes { oid } } }
        labels(first: 100) { nodes { name } }
        ${CLOSING_ISSUES}
      }
    }
  }
}`;

const commit = z.object({ oid: commitId });
const listedPull = editable.extend({
  number: z.number(),
  title: z.string(),
  url: z.string(),
  mergedAt: z.string(),
  updatedAt: z.string(),
  additions: z.number(),
  deletions: z.number(),
  headRefOid: commitId,
  headRefName: z.string(),
  isCrossRepository: z.boolean(),
  baseRefOid: commitId,
  author: actor,
  mergeCommit: commit.extend({ parents: z.object({ nodes: nodes(commit) }) }).nullable(),
  labels: z.object({ nodes: nodes(z.object({ name: z.string() })) }),
  closingIssuesReferences: closingIssues,
});
type ListedPull = z.infer<typeof listedPull>;
const pageSchema = z.object({
  repository: z.object({ isPrivate: z.boolean(), pullRequests: z.object({ pageInfo, nodes: nodes(listedPull) }) }),
});

/** The last pull requests with a linked issue that were merged up to `until`, newest first. */
export async function listMergedPulls(
  github: GitHub,
  { last, until, otherLinks }: MergedRange,
): Promise<{ pulls: MergedPull[]; notices: string[] }> {
  let pulls: MergedPull[] = [];
  const tooOld = (time: string) => pulls.length >= last && isBefore(time, pulls.at(-1)?.mergedAt ?? time);
  let after: string | null = null;
  for (let searched = 0; searched < MAX_SEARCHED; searched += PAGE_SIZE) {
    const variables: Record<string, unknown> = { ...github.home, after };
    const { repository } = await query(github, LISTING, pageSchema, { query: MERGED_PULLS, variables });
    const page = repository.pullRequests;
    for (const listed of page.nodes) {
      // GitHub cannot sort by the time of the merge, but no merge is later than its last update.
      if (tooOld(listed.updatedAt)) return { pulls, notices: [] };
      if (tooOld(listed.mergedAt) || (until !== null && isBefore(until, listed.mergedAt))) continue;
      const pull = { ...(await asMerged(github, listed)), inPrivate: repository.isPrivate };
      pull.links ||= otherLinks(pull);
      // An update moves a pull request between pages, so it can come twice.
      const others = pulls.filter(({ number }) => number !== pull.number);
      if (pull.links > 0) pulls = [...others, pull].toSorted(newestFirst).slice(0, last);
    }
    if (!page.pageInfo.hasNextPage) return { pulls, notices: [] };
    after = page.pageInfo.endCursor;
  }
  return { pulls, notices: [`Only the ${MAX_SEARCHED} most recently updated pull requests were searched.`] };
}

/** The pull request's own change. */
export async function loadMergedChange(github: GitHub, pull: MergedPull, timeout: number): Promise<OpenChange> {
  for (const base of pull.bases) {
    const change = await nullOnStatus([404], loadChange(github, { base, head: pull.head }, timeout));
    if (change && change.baseCommit !== pull.head) return change;
    change?.close();
  }
  throw new FaultError(LOST_COMMITS);
}

function newestFirst(a: MergedPull, b: MergedPull): number {
  return Date.parse(b.mergedAt) - Date.parse(a.mergedAt) || b.number - a.number;
}

async function asMerged(github: GitHub, listed: ListedPull): Promise<Omit<MergedPull, 'inPrivate'>> {
  const { number, title, url, mergedAt, author, headRefOid: head } = listed;
  const description = await textAt(github, listed, mergedAt, LISTING);
  const body = description ?? listed.body;
  const closing = closingThen(github, listed, body);
  return {
    number,
    title,
    url,
    mergedAt,
    author,
    labels: listed.labels.nodes.map(({ name }) => name),
    changedLines: listed.additions + listed.deletions,
    description,
    closing,
    links: linksOf(github, { body, closing }).length,
    head,
    branch: listed.headRefName,
    fork: listed.isCrossRepository,
    bases: basesOf(listed),
  };
}

/** GitHub's list follows today's description, so the links that come from a later edit are taken out. */
function closingThen(github: GitHub, { body: today, closingIssuesReferences: closing }: ListedPull, body: string) {
  if (body === today) return closing;
  const written = linksOf(github, { body: today, closing: [] }).filter(({ link }) => link === 'closes');
  const refs = new Set(written.map((link) => refOf(github, link).toLowerCase()));
  return closing.filter((name) => !refs.has(refOf(github, name).toLowerCase()));
}

/**
 * Today's base branch may contain the head, and `baseRefOid` may be older than what the author merged in.
 * After a merge commit, a squash or a rebase, the first parent of what landed has neither fault.
 * After a fast-forward that parent is the author's own commit, and only `baseRefOid` is left.
 */
function basesOf({ mergeCommit, headRefOid, baseRefOid }: ListedPull): string[] {
  const parents = mergeCommit && mergeCommit.oid !== headRefOid ? mergeCommit.parents.nodes : [];
  return [...new Set([...parents.map(({ oid }) => oid), baseRefOid])];
}
