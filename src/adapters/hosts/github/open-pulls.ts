import { z } from 'zod';
import { collectPages, connectionPage } from '../../http/pages.js';
import type { BranchHead } from '../host.js';
import { nullOnStatus } from '../requests.js';
import type { IssueAddress } from '../../../core/text/links.js';
import { allPages, readResponse, type GitHub, MAX_PAGES, query } from './client.js';
import { CLOSING_ISSUES, closingIssues, nodes, pageInfo } from './graph.js';
import { nameAt } from './issues.js';
import { linksOf, refOf } from '../links.js';

const LISTING = { to: 'list the open pull requests', needs: 'pull-requests: read' } as const;

const OPEN_PULLS = `query($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, first: 100, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      pageInfo { hasNextPage endCursor }
      nodes { number body ${CLOSING_ISSUES} }
    }
  }
}`;

const openPull = z.object({ number: z.number(), body: z.string(), closingIssuesReferences: closingIssues });
const pageSchema = z.object({ repository: z.object({ pullRequests: z.object({ pageInfo, nodes: nodes(openPull) }) }) });

// GitHub nests sub-issues eight levels deep.
const MAX_ANCESTORS = 8;

/**
 * Asks the pull requests and not the issue, which knows nothing of "Part of" or of other base branches.
 * `named` are the issues of the `issue` setting, which replace a pull request's own links.
 */
export async function pullsLinkedTo(github: GitHub, issue: number, named: string[]): Promise<number[]> {
  const family = await withAncestors(github, { ...github.home, number: issue });
  const refs = new Set(family.map((name) => refOf(github, name).toLowerCase()));
  const limit = {
    maxPages: MAX_PAGES,
    reason: `The repository has over ${MAX_PAGES * 100} open pull requests.`,
    remedy: 'Comment "/issuegate recheck" on those that link this issue.',
  };
  const pulls = await collectPages<z.output<typeof openPull>, string>(async (after) => {
    const request = { query: OPEN_PULLS, variables: { ...github.home, after } };
    return connectionPage((await query(github, LISTING, pageSchema, request)).repository.pullRequests);
  }, limit);
  const linked = pulls.filter(({ body, closingIssuesReferences: closing }) => {
    // Parsing Markdown is the slow part, so skip a description that has none of the numbers.
    const mayLink = family.some(({ number }) => body.includes(String(number)));
    const pull = { body: mayLink ? body : '', closing, intoDefault: true };
    const links = named.length > 0 ? named.flatMap((name) => linksOf(github, pull, name)) : linksOf(github, pull);
    return links.some((link) => refs.has(refOf(github, link).toLowerCase()));
  });
  return [...new Set(linked.map(({ number }) => number))];
}

/** A pull request that closes an issue is also audited against all of that issue's open descendants. */
async function withAncestors(github: GitHub, issue: IssueAddress): Promise<IssueAddress[]> {
  const purpose = { to: `read the parents of #${issue.number}`, needs: 'issues: read' } as const;
  const family = [issue];
  for (const { owner, repo, number } of family) {
    const request = github.octokit.issues.get({ owner, repo, issue_number: number });
    const found = await nullOnStatus(
      [403, 404, 410],
      readResponse(purpose, z.object({ parent_issue_url: z.string().nullish() }), request),
    );
    if (found?.parent_issue_url && family.length <= MAX_ANCESTORS) family.push(nameAt(found.parent_issue_url));
  }
  return family;
}

const listedPull = z.object({
  number: z.number(),
  state: z.string(),
  merged_at: z.string().nullish(),
  head: z.object({ sha: z.string(), repo: z.object({ id: z.number() }).nullable() }),
});

/** A `workflow_run` payload names no pull request for a fork, and a number from an artifact could be forged. */
export async function pullsAt(github: GitHub, head: BranchHead): Promise<number[]> {
  const pulls = await allPages(LISTING, listedPull, (page) =>
    github.octokit.pulls.list({ ...github.home, state: 'all', head: `${head.owner}:${head.branch}`, ...page }),
  );
  return pulls
    .filter((pull) => pull.state === 'open' || pull.merged_at)
    .filter((pull) => pull.head.sha === head.commit && pull.head.repo?.id === head.repositoryId)
    .map((pull) => pull.number);
}
