// Comments in a conversation, and comments on lines.
import { gzipSync } from 'node:zlib';
import { z } from 'zod';
import type { Comment, LineComment, PostedLineComment, PullRequest } from '../host.js';
import { commentOnce, createOnce, nullOnStatus } from '../requests.js';
import { type Gitea, listOf, time, user } from './client.js';
import { JOB_ACCOUNT } from './people.js';

const EVIDENCE = 'evidence.html';
const identified = z.object({ id: z.number() });
const commentSchema = z.object({
  id: z.number(),
  html_url: z.string(),
  body: z.string(),
  user,
  created_at: time,
  updated_at: time,
});

/** Gitea does not say who edited a comment, so only one that was never edited is authentic. `repository` is another one's path. */
export async function loadComments(
  gitea: Gitea,
  number: number,
  viewer: string,
  repository?: string,
): Promise<Comment[]> {
  const request = {
    to: `read the comments of #${number}`,
    path: `${repository ? `${repository}/` : ''}issues/${number}/comments`,
  };
  const comments = await gitea.send(request, listOf(commentSchema));
  return comments
    .toSorted((a, b) => a.id - b.id)
    .map(({ id, html_url: url, body, user: author, created_at: createdAt, updated_at: updatedAt }) => ({
      id,
      url,
      body,
      author: author?.login ?? null,
      association: '',
      createdAt,
      edited: updatedAt !== createdAt,
      ours: author?.login === viewer,
      authentic: updatedAt === createdAt && author?.login !== JOB_ACCOUNT,
    }));
}

export function createComment(gitea: Gitea, number: number, body: string, viewer: string): Promise<number> {
  const request = {
    to: 'post the comment',
    method: 'POST',
    path: `issues/${number}/comments`,
    body: { body },
  } as const;
  return commentOnce(
    body,
    () => gitea.send(request, identified),
    () => loadComments(gitea, number, viewer),
  );
}

export async function updateComment(gitea: Gitea, id: number, body: string): Promise<boolean> {
  const request = { to: 'update the comment', method: 'PATCH', path: `issues/comments/${id}`, body: { body } } as const;
  return (await nullOnStatus([404], gitea.send(request, z.unknown()))) !== null;
}

export async function deleteComment(gitea: Gitea, id: number): Promise<void> {
  await nullOnStatus(
    [404],
    gitea.send({ to: 'delete the comment', method: 'DELETE', path: `issues/comments/${id}` }, z.unknown()),
  );
}

/** A server with the default settings refuses an HTML file, but takes it compressed. */
export async function attachEvidence(gitea: Gitea, comment: number, page: string): Promise<void> {
  const [to, path] = ['attach the evidence page', `issues/comments/${comment}/assets`];
  const earlier = await gitea.send({ to, path }, listOf(identified.extend({ name: z.string() })));
  const upload = (name: string, content: string | Buffer) => {
    const body = new FormData();
    body.set('attachment', new Blob([content]), name);
    return gitea.send({ to, path, method: 'POST', body }, identified);
  };
  if (!(await nullOnStatus([400, 422], upload(EVIDENCE, page)))) await upload(`${EVIDENCE}.gz`, gzipSync(page));
  for (const { id } of earlier.filter(({ name }) => name.startsWith(EVIDENCE)))
    await nullOnStatus([404], gitea.send({ to, path: `${path}/${id}`, method: 'DELETE' }, z.unknown()));
}

export async function ownLineComments(gitea: Gitea, { number, viewer }: PullRequest): Promise<PostedLineComment[]> {
  const [to, path] = ['read the review comments', `pulls/${number}/reviews`];
  const reviews = await gitea.list({ to, path }, identified.extend({ user }));
  const comments: PostedLineComment[] = [];
  for (const { id } of reviews.filter((review) => review.user?.login === viewer))
    comments.push(
      ...(await gitea.send({ to, path: `${path}/${id}/comments` }, listOf(identified.extend({ body: z.string() })))),
    );
  return comments;
}

/** A comment here is on one line, and not on a range. */
export async function postLineComments(gitea: Gitea, pull: PullRequest, intro: string, comments: LineComment[]) {
  const review = {
    event: 'COMMENT',
    commit_id: pull.head,
    body: intro,
    comments: comments.map(({ path, side, end, body }) => ({
      path,
      body,
      [side === 'head' ? 'new_position' : 'old_position']: end,
    })),
  };
  const request = {
    to: 'post the review comments',
    method: 'POST',
    path: `pulls/${pull.number}/reviews`,
    body: review,
  } as const;
  await createOnce(
    () => gitea.send(request, z.unknown()),
    async () => (await ownLineComments(gitea, pull)).some(({ body }) => body.trim() === comments[0]?.body.trim()),
  );
}
