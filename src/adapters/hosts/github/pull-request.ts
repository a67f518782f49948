import { z } from 'zod';
import type { PullRequest, PullSummary } from '../host.js';
import { nullOnStatus } from '../requests.js';
import { commitId } from '../address.js';
import { allPages, readResponse, type GitHub, query } from './client.js';
import { COMMENTS, commentPage, loadComments } from './comments.js';
import { ACTOR, actor, CLOSING_ISSUES, closingIssues, nodes } from './graph.js';

export const DEPENDABOT = 'dependabot[bot]';

const PULL_REQUEST = `query($owner: String!, $repo: String!, $number: Int!, $after: String, $current: String!, $proposed: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    id isPrivate defaultBranchRef { name }
    current: object(expression: $current) { ... on Blob { text } }
    proposed: object(expression: $proposed) { ... on Blob { text } }
    pullRequest(number: $number) {
      state isDraft isCrossRepository title body lastEditedAt headRefOid headRefName baseRefOid baseRefName author ${ACTOR}
      baseRef { target { oid } }
      timelineItems(last: 10, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
        nodes { ... on HeadRefForcePushedEvent { beforeCommit { oid } } }
      }
      labels(first: 100) { nodes { name } }
      ${CLOSING_ISSUES}
      ${COMMENTS}
    }
  }
}`;

// A folder or a binary file has no text: that must read as a broken config, not as none.
const fileText = z
  .object({ text: z.string().nullish() })
  .nullable()
  .transform((blob) => blob && (blob.text ?? '\0'));

const answerSchema = z.object({
  viewer: z.object({ login: z.string() }),
  repository: z.object({
    id: z.string(),
    isPrivate: z.boolean(),
    defaultBranchRef: z.object({ name: z.string() }).nullable(),
    current: fileText,
    proposed: fileText,
    pullRequest: z.object({
      state: z.string(),
      isDraft: z.boolean(),
      isCrossRepository: z.boolean(),
      title: z.string(),
      body: z.string(),
      lastEditedAt: z.string().nullable(),
      headRefOid: commitId,
      headRefName: z.string(),
      baseRefOid: commitId,
      baseRefName: z.string(),
      author: actor,
      baseRef: z.object({ target: z.object({ oid: commitId }) }).nullable(),
      labels: z.object({ nodes: nodes(z.object({ name: z.string() })) }),
      timelineItems: z.object({ nodes: nodes(z.object({ beforeCommit: z.object({ oid: commitId }).nullable() })) }),
      closingIssuesReferences: closingIssues,
      comments: commentPage,
    }),
  }),
});

/** Takes one request, and one more for each further 100 comments. */
export async function loadPullRequest(github: GitHub, number: number, configPath: string): Promise<PullRequest> {
  const files = { current: `HEAD:${configPath}`, proposed: `refs/pull/${number}/head:${configPath}` };
  const { viewer, repository } = await query(github, reading(number), answerSchema, {
    query: PULL_REQUEST,
    variables: { ...github.home, number, ...files },
  });
  const pull = repository.pullRequest;
  return {
    number,
    repositoryId: repository.id,
    inPrivate: repository.isPrivate,
    open: pull.state === 'OPEN',
    merged: pull.state === 'MERGED',
    draft: pull.isDraft,
    fork: pull.isCrossRepository,
    untrusted: pull.isCrossRepository || pull.author === DEPENDABOT,
    author: pull.author,
    title: pull.title,
    body: pull.body,
    editedAt: pull.lastEditedAt,
    head: pull.headRefOid,
    branch: pull.headRefName,
    replaced: pull.timelineItems.nodes.flatMap(({ beforeCommit }) => beforeCommit?.oid ?? []).toReversed(),
    // After a merge the branch holds the head, which would leave no change.
    base: (pull.state === 'OPEN' && pull.baseRef?.target.oid) || pull.baseRefOid,
    baseBranch: pull.baseRefName,
    intoDefault: pull.state === 'OPEN' && pull.baseRefName === repository.defaultBranchRef?.name,
    labels: pull.labels.nodes.map((label) => label.name),
    closing: pull.closingIssuesReferences,
    comments: await loadComments(github, number, pull.comments),
    viewer: viewer.login,
    config: { current: repository.current, proposed: repository.proposed },
  };
}

const publicSchema = z.object({
  state: z.string(),
  draft: z.boolean().default(false),
  title: z.string(),
  body: z.string().nullable(),
  user: z.object({ login: z.string() }).nullable(),
  labels: z.array(z.object({ name: z.string() })),
  head: z.object({ sha: commitId, ref: z.string(), repo: z.object({ id: z.number() }).nullable() }),
  base: z.object({
    sha: commitId,
    ref: z.string(),
    repo: z.object({ id: z.number(), private: z.boolean(), default_branch: z.string() }),
  }),
});

/** Uses REST, because GraphQL needs a token. REST does not show the issues that were linked by hand. */
export async function loadPublicPull(github: GitHub, number: number): Promise<PullSummary> {
  const request = github.octokit.pulls.get({ ...github.home, pull_number: number });
  const { state, draft, title, body, user, labels, head, base } = await readResponse(
    reading(number),
    publicSchema,
    request,
  );
  return {
    title,
    body: body ?? '',
    author: user?.login ?? null,
    draft,
    labels: labels.map(({ name }) => name),
    head: head.sha,
    branch: head.ref,
    fork: head.repo?.id !== base.repo.id,
    // The commit that REST names may be older than what the author has merged in.
    base: state === 'open' ? base.ref : base.sha,
    inPrivate: base.repo.private,
    closing: [],
    intoDefault: base.ref === base.repo.default_branch,
  };
}

export async function headOf({ octokit, home }: GitHub, number: number): Promise<string | null> {
  const schema = z.object({ state: z.string(), head: z.object({ sha: commitId }) });
  const pull = await nullOnStatus(
    [404],
    readResponse(reading(number), schema, octokit.pulls.get({ ...home, pull_number: number })),
  );
  return pull?.state === 'open' ? pull.head.sha : null;
}

export async function commitsOf({ octokit, home }: GitHub, number: number): Promise<string[]> {
  const listing = allPages(reading(number), z.object({ sha: commitId }), (page) =>
    octokit.pulls.listCommits({ ...home, pull_number: number, ...page }),
  );
  return ((await nullOnStatus([403, 404], listing)) ?? []).map(({ sha }) => sha);
}

function reading(number: number) {
  return { to: `read pull request #${number}`, needs: 'pull-requests: read, contents: read' } as const;
}
