import { z } from 'zod';
import { answer, type GitHub, query } from './client.js';
import { actor, ACTOR, CLOSING_ISSUES, closingIssues, commitId, nodes, pageInfo } from './graph.js';
import type { LinkingPull } from './links.js';

export interface Comment {
  /** Grows with time. */
  id: number;
  url: string;
  body: string;
  author: string | null;
  /** GitHub's hint at the author's role; it grants nothing. */
  association: string;
  createdAt: string;
  edited: boolean;
  /** Who edited it last. */
  editor: string | null;
  /** Written with the identity that this run has. */
  ours: boolean;
}

export interface PullRequest extends LinkingPull {
  number: number;
  /** Survives a rename of the repository. */
  repositoryId: string;
  inPrivate: boolean;
  open: boolean;
  draft: boolean;
  fork: boolean;
  author: string | null;
  title: string;
  editedAt: string | null;
  head: string;
  branch: string;
  /** The heads that force-pushes replaced, the latest first. */
  replaced: string[];
  /** The tip of the base branch, not the merge base. */
  base: string;
  baseBranch: string;
  labels: string[];
  comments: Comment[];
  viewer: string;
  /** The config file's text on the default branch and on head; null where there is none. */
  config: { current: string | null; proposed: string | null };
}

const COMMENTS = `comments(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes { fullDatabaseId url body createdAt authorAssociation lastEditedAt viewerDidAuthor author ${ACTOR} editor ${ACTOR} }
}`;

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

const MORE_COMMENTS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${COMMENTS} } }
}`;

const commentSchema = z
  .object({
    fullDatabaseId: z.coerce.number(),
    url: z.string(),
    body: z.string(),
    createdAt: z.string(),
    authorAssociation: z.string(),
    lastEditedAt: z.string().nullable(),
    viewerDidAuthor: z.boolean(),
    author: actor,
    editor: actor,
  })
  .transform(
    ({ fullDatabaseId, authorAssociation, lastEditedAt, viewerDidAuthor, ...rest }): Comment => ({
      ...rest,
      id: fullDatabaseId,
      association: authorAssociation,
      edited: lastEditedAt !== null,
      ours: viewerDidAuthor,
    }),
  );
const commentPage = z.object({ pageInfo, nodes: nodes(commentSchema) });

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

/** The pull request as it stands now, which an event's payload need not be. One request for each 100 comments. */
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
    draft: pull.isDraft,
    fork: pull.isCrossRepository,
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
    comments: await withLaterComments(github, number, pull.comments),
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

export type PublicPull = Pick<
  PullRequest,
  | 'title'
  | 'body'
  | 'author'
  | 'draft'
  | 'labels'
  | 'head'
  | 'branch'
  | 'fork'
  | 'base'
  | 'inPrivate'
  | 'closing'
  | 'intoDefault'
>;

/** What REST shows, since GraphQL takes no anonymous request. Issues that were linked by hand are not in it. */
export async function loadPublicPull(github: GitHub, number: number): Promise<PublicPull> {
  const request = github.octokit.pulls.get({ ...github.home, pull_number: number });
  const { state, draft, title, body, user, labels, head, base } = await answer(reading(number), publicSchema, request);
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

async function withLaterComments(github: GitHub, number: number, first: z.output<typeof commentPage>) {
  const schema = z.object({ repository: z.object({ pullRequest: z.object({ comments: commentPage }) }) });
  const comments = [...first.nodes];
  // GitHub closes a conversation at 2,500 comments.
  for (let page = first; page.pageInfo.hasNextPage && comments.length < 5000; comments.push(...page.nodes)) {
    const variables = { ...github.home, number, after: page.pageInfo.endCursor };
    const { repository } = await query(github, reading(number), schema, { query: MORE_COMMENTS, variables });
    page = repository.pullRequest.comments;
  }
  return comments;
}

function reading(number: number) {
  return { to: `read pull request #${number}`, needs: 'pull-requests: read, contents: read' } as const;
}
