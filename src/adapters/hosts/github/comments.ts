// The conversation of a pull request or an issue.
import { z } from 'zod';
import { collectPages, connectionPage } from '../../http/pages.js';
import type { Comment } from '../host.js';
import { commentOnce, nullOnStatus } from '../requests.js';
import { readResponse, type GitHub, MAX_PAGES, query } from './client.js';
import { ACTOR, actor, nodes, pageInfo } from './graph.js';

const WRITING = { to: 'post the comment', needs: 'pull-requests: write' } as const;

export const COMMENTS = `comments(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes { fullDatabaseId url body createdAt authorAssociation lastEditedAt viewerDidAuthor author ${ACTOR} editor ${ACTOR} }
}`;

const COMMENTS_QUERY = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    item: issueOrPullRequest(number: $number) { ... on Issue { ${COMMENTS} } ... on PullRequest { ${COMMENTS} } }
  }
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
    ({ fullDatabaseId, authorAssociation, lastEditedAt, viewerDidAuthor, editor, ...rest }): Comment => ({
      ...rest,
      id: fullDatabaseId,
      association: authorAssociation,
      edited: lastEditedAt !== null,
      ours: viewerDidAuthor,
      authentic: lastEditedAt === null || editor === rest.author,
    }),
  );
export const commentPage = z.object({ pageInfo, nodes: nodes(commentSchema) });
const answerSchema = z.object({ repository: z.object({ item: z.object({ comments: commentPage }) }) });

/** Give the `first` page if another query has already brought it. */
export function loadComments(github: GitHub, number: number, first?: z.output<typeof commentPage>): Promise<Comment[]> {
  const purpose = { to: `read the comments of #${number}`, needs: 'pull-requests: read' } as const;
  // GitHub closes a conversation at 2,500 comments, which is half of this.
  const limit = {
    maxPages: MAX_PAGES,
    reason: `#${number} has too many comments.`,
    remedy: 'Open a new pull request.',
  };
  return collectPages<Comment, string>(async (after) => {
    if (first && after === undefined) return connectionPage(first);
    const request = { query: COMMENTS_QUERY, variables: { ...github.home, number, after } };
    return connectionPage((await query(github, purpose, answerSchema, request)).repository.item.comments);
  }, limit);
}

export function createComment(github: GitHub, number: number, body: string): Promise<number> {
  const request = () => github.octokit.issues.createComment({ ...github.home, issue_number: number, body });
  return commentOnce(
    body,
    () => readResponse(WRITING, z.object({ id: z.number() }), request()),
    () => loadComments(github, number),
  );
}

export async function updateComment({ octokit, home }: GitHub, id: number, body: string): Promise<boolean> {
  const request = octokit.issues.updateComment({ ...home, comment_id: id, body });
  return (await nullOnStatus([404], readResponse(WRITING, z.unknown(), request))) !== null;
}

export async function deleteComment({ octokit, home }: GitHub, id: number): Promise<void> {
  await nullOnStatus(
    [404],
    readResponse(WRITING, z.unknown(), octokit.issues.deleteComment({ ...home, comment_id: id })),
  );
}
