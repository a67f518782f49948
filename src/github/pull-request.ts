import { z } from 'zod';
import { type GitHub, query } from './client.js';
import { ACTOR, actor, CLOSING_ISSUES, closingIssues, commitId, type IssueName, nodes, pageInfo } from './graph.js';

export interface Comment {
  /** Grows with time. */
  id: number;
  url: string;
  body: string;
  author: string | null;
  /** GitHub's hint at the author's role; it grants nothing. */
  association: string;
  edited: boolean;
  /** Who edited it last. */
  editor: string | null;
  /** Written with the identity that this run has. */
  ours: boolean;
}

export interface PullRequest {
  number: number;
  /** Survives a rename of the repository. */
  repositoryId: string;
  inPrivate: boolean;
  open: boolean;
  draft: boolean;
  fork: boolean;
  author: string | null;
  title: string;
  body: string;
  head: string;
  /** The tip of the base branch, not the merge base. */
  base: string;
  baseBranch: string;
  labels: string[];
  /** The issues that GitHub itself shows as linked. */
  closing: IssueName[];
  comments: Comment[];
  viewer: string;
  /** The config file's text on the default branch and on head; null where there is none. */
  config: { current: string | null; proposed: string | null };
}

const COMMENTS = `comments(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes { fullDatabaseId url body authorAssociation lastEditedAt viewerDidAuthor author ${ACTOR} editor ${ACTOR} }
}`;

const PULL_REQUEST = `query($owner: String!, $repo: String!, $number: Int!, $after: String, $current: String!, $proposed: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    id isPrivate
    current: object(expression: $current) { ... on Blob { text } }
    proposed: object(expression: $proposed) { ... on Blob { text } }
    pullRequest(number: $number) {
      state isDraft isCrossRepository title body headRefOid baseRefOid baseRefName author ${ACTOR}
      baseRef { target { oid } }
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
    current: fileText,
    proposed: fileText,
    pullRequest: z.object({
      state: z.string(),
      isDraft: z.boolean(),
      isCrossRepository: z.boolean(),
      title: z.string(),
      body: z.string(),
      headRefOid: commitId,
      baseRefOid: commitId,
      baseRefName: z.string(),
      author: actor,
      baseRef: z.object({ target: z.object({ oid: commitId }) }).nullable(),
      labels: z.object({ nodes: nodes(z.object({ name: z.string() })) }),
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
    head: pull.headRefOid,
    base: pull.baseRef?.target.oid ?? pull.baseRefOid,
    baseBranch: pull.baseRefName,
    labels: pull.labels.nodes.map((label) => label.name),
    closing: pull.closingIssuesReferences,
    comments: await withLaterComments(github, number, pull.comments),
    viewer: viewer.login,
    config: { current: repository.current, proposed: repository.proposed },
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
