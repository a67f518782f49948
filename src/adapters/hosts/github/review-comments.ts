import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { LineComment, PostedLineComment, PullRequest } from '../host.js';
import { createOnce } from '../requests.js';
import { allPages, readResponse, type GitHub } from './client.js';

// GitHub asks for a second between writes. A short burst is well within its limits.
const BURST = 5;
const WRITING = { to: 'post the review comments', needs: 'pull-requests: write' } as const;

const postedSchema = z.object({ id: z.number(), body: z.string(), user: z.object({ login: z.string() }).nullable() });

export async function ownLineComments({ octokit, home }: GitHub, pull: PullRequest): Promise<PostedLineComment[]> {
  const all = await allPages(WRITING, postedSchema, (page) =>
    octokit.pulls.listReviewComments({ ...home, pull_number: pull.number, ...page }),
  );
  return all.filter(({ user }) => user?.login === pull.viewer).map(({ id, body }) => ({ id, body }));
}

export async function postLineComments(github: GitHub, pull: PullRequest, intro: string, comments: LineComment[]) {
  const review = {
    ...github.home,
    pull_number: pull.number,
    commit_id: pull.head,
    event: 'COMMENT' as const,
    body: intro,
    comments: comments.map(toReviewComment),
  };
  await createOnce(
    () => readResponse(WRITING, z.unknown(), github.octokit.pulls.createReview(review)),
    async () => (await ownLineComments(github, pull)).some(({ body }) => body.trim() === comments[0]?.body.trim()),
  );
}

export async function editLineComments({ octokit, home }: GitHub, edits: PostedLineComment[]): Promise<void> {
  for (const [index, { id, body }] of edits.entries()) {
    if (index >= BURST) await sleep(1000);
    await readResponse(WRITING, z.unknown(), octokit.pulls.updateReviewComment({ ...home, comment_id: id, body }));
  }
}

function toReviewComment({ path, side, start, end, body }: LineComment) {
  const column = side === 'head' ? 'RIGHT' : 'LEFT';
  return { path, body, line: end, side: column, ...(start < end && { start_line: start, start_side: column }) };
}
