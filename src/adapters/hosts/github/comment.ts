import { z } from 'zod';
import { MAX_COMMENT_BYTES } from '../../../core/render/comment.js';
import { answer, createOnce, type GitHub, unless } from './client.js';
import type { Comment } from './pull-request.js';

const WRITING = { to: 'post the comment', needs: 'pull-requests: write' } as const;
const STATE = /\n<!-- issuegate-state (\S+) -->\s*$/;

function marker(gateId: string): string {
  // Two hyphens could end the HTML comment.
  return `<!-- issuegate gate="${gateId.replaceAll('--', '-%2D')}" -->`;
}

/** The first comment that starts with the marker and was written with our identity. */
export function ourComment(comments: Comment[], gateId: string): Comment | null {
  return comments.find((comment) => comment.ours && comment.body.startsWith(marker(gateId))) ?? null;
}

/** For a reader with another identity, who can tell the gate's comment only by the seal on its state. */
export function sealedComment(comments: Comment[], gateId: string): Comment | null {
  return (
    comments.find((comment) => comment.body.startsWith(marker(gateId)) && storedIn(comment)?.includes('.sealed.')) ??
    null
  );
}

export function storedIn(comment: Comment | null): string | null {
  return STATE.exec(comment?.body ?? '')?.[1] ?? null;
}

/** `render` gets the room that the marker and the state leave. */
export function commentBody(gateId: string, stored: string | null, render: (maxBytes: number) => string): string {
  const [top, bottom] = [`${marker(gateId)}\n`, stored === null ? '' : `\n\n<!-- issuegate-state ${stored} -->`];
  return `${top}${render(MAX_COMMENT_BYTES - top.length - bottom.length).trimEnd()}${bottom}`;
}

interface Conversation {
  number: number;
  existing: Comment | null;
  /** Our first comment, read anew. */
  reload: () => Promise<Comment | null>;
}

/** `beaten`: another run posted its first comment at the same moment; that one now holds `body`. */
export async function putComment(github: GitHub, target: Conversation, body: string): Promise<'put' | 'beaten'> {
  const { octokit, home } = github;
  const write = (request: Promise<{ data: unknown }>) => unless([404], answer(WRITING, z.unknown(), request));
  const update = ({ id }: Comment) => write(octokit.issues.updateComment({ ...home, comment_id: id, body }));
  if (target.existing && (await update(target.existing)) !== null) return 'put';

  const create = () => octokit.issues.createComment({ ...home, issue_number: target.number, body });
  const created = await createOnce(
    () => answer(WRITING, z.object({ id: z.number() }), create()),
    async () => (await target.reload()) !== null,
  );
  const first = created && (await target.reload());
  if (!created || !first || first.id === created.id) return 'put';
  await update(first);
  await write(octokit.issues.deleteComment({ ...home, comment_id: created.id }));
  return 'beaten';
}
