import { z } from 'zod';
import { allPages, type GitHub, MAX_PAGES, query } from './client.js';
import { CLOSING_ISSUES, closingIssues, nodes, pageInfo } from './graph.js';
import { linksOf, refOf } from './links.js';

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

/** Asks the pull requests, not the issue, which knows nothing of "part of" or of other base branches. */
export async function pullsLinkedTo(github: GitHub, issues: number[], named: string | undefined): Promise<number[]> {
  const linked = new Set<number>();
  let after: string | null = null;
  for (let page = 0; page < MAX_PAGES; page++) {
    const variables: Record<string, unknown> = { ...github.home, after };
    const { repository } = await query(github, LISTING, pageSchema, { query: OPEN_PULLS, variables });
    for (const { number, body, closingIssuesReferences: closing } of repository.pullRequests.nodes) {
      // Parsing Markdown is the slow part.
      const links = linksOf(
        github,
        { body: issues.some((issue) => body.includes(String(issue))) ? body : '', closing, intoDefault: true },
        named,
      );
      if (links.some((link) => issues.some((issue) => refOf(github, link) === `#${issue}`))) linked.add(number);
    }
    if (!repository.pullRequests.pageInfo.hasNextPage) break;
    after = repository.pullRequests.pageInfo.endCursor;
  }
  return [...linked];
}

const listedPull = z.object({
  number: z.number(),
  head: z.object({ sha: z.string(), repo: z.object({ id: z.number() }).nullable() }),
});

/** A `workflow_run` payload names no pull request for a fork, and a number from an artifact could be forged. */
export async function pullsAt(
  github: GitHub,
  head: { sha: string; owner: string; branch: string; repositoryId: number },
): Promise<number[]> {
  const pulls = await allPages(LISTING, listedPull, (page) =>
    github.octokit.pulls.list({ ...github.home, state: 'open', head: `${head.owner}:${head.branch}`, ...page }),
  );
  return pulls
    .filter((pull) => pull.head.sha === head.sha && pull.head.repo?.id === head.repositoryId)
    .map((pull) => pull.number);
}
