import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { renderSuperseded } from '../../../core/render/inline.js';
import { digest } from '../../../core/text/digest.js';
import { allPages, answer, createOnce, type GitHub } from './client.js';
import type { PullRequest } from './pull-request.js';

// GitHub asks for a second between writes; a short burst is well within its limits.
const BURST = 5;
const WRITING = { to: 'post the review comments', needs: 'pull-requests: write' } as const;
const MARKER = /^<!-- issuegate line (\w+) (\w+) -->\n/;

export interface LineComment {
  /** The same key is never posted twice. */
  key: string;
  path: string;
  side: 'head' | 'base';
  start: number;
  end: number;
  body: string;
}

/** Comments that are posted together, as one review. */
export interface LineReview {
  intro: string;
  comments: LineComment[];
}

const postedSchema = z.object({
  id: z.number(),
  body: z.string(),
  user: z.object({ login: z.string() }).nullable(),
});

export interface ReviewComments {
  /** Posts the comments that are not there yet. */
  post(review: LineReview): Promise<void>;
  /** Marks this gate's earlier comments as superseded. */
  supersedeUnless(stands: (key: string) => boolean): Promise<void>;
}

export async function openReviewComments(github: GitHub, pull: PullRequest, gateId: string): Promise<ReviewComments> {
  const { pulls } = github.octokit;
  const gate = digest(gateId);
  const target = { ...github.home, pull_number: pull.number };

  async function listOurs() {
    const all = await allPages(WRITING, postedSchema, (page) => pulls.listReviewComments({ ...target, ...page }));
    return all.flatMap(({ id, body, user }) => {
      const [marker = '', owner, key = ''] = MARKER.exec(body) ?? [];
      return owner === gate && user?.login === pull.viewer ? [{ id, key, text: body.slice(marker.length) }] : [];
    });
  }
  const posted = await listOurs();

  return {
    async post({ intro, comments }) {
      const fresh = comments.filter(({ key }) => !posted.some((old) => old.key === key));
      if (fresh.length === 0) return;
      const review = {
        ...target,
        commit_id: pull.head,
        event: 'COMMENT' as const,
        body: intro,
        comments: fresh.map((comment) => anchored(comment, gate)),
      };
      await createOnce(
        () => answer(WRITING, z.unknown(), pulls.createReview(review)),
        async () => (await listOurs()).some(({ key }) => key === fresh[0]?.key),
      );
    },
    async supersedeUnless(stands) {
      for (const [index, { id, text }] of posted.filter(({ key }) => !stands(key)).entries()) {
        if (index >= BURST) await sleep(1000);
        const edit = { ...github.home, comment_id: id, body: renderSuperseded(text) };
        await answer(WRITING, z.unknown(), pulls.updateReviewComment(edit));
      }
    },
  };
}

function anchored({ key, path, side, start, end, body }: LineComment, gate: string) {
  const column = side === 'head' ? 'RIGHT' : 'LEFT';
  return {
    path,
    body: `<!-- issuegate line ${gate} ${key} -->\n${body}`,
    line: end,
    side: column,
    ...(start < end && { start_line: start, start_side: column }),
  };
}
