// The gate's one comment on a pull request: a marker, the rendered review, and the sealed state.
import type { Comment, Host } from '../../adapters/hosts/host.js';
import { NO_STATE, type State } from '../review/state.js';
import { openState } from './sealed-state.js';

const STATE = /\n<!-- issuegate-state (\S+) -->\s*$/;

export function marker(gateId: string): string {
  // Two hyphens could end the HTML comment.
  return `<!-- issuegate gate="${gateId.replaceAll('--', '-%2D')}" -->`;
}

/** The first comment that starts with the marker and was posted with our identity. */
export function ourComment(comments: Comment[], gateId: string): Comment | null {
  return commentStarting(comments, marker(gateId));
}

export function commentStarting(comments: Comment[], start: string): Comment | null {
  return comments.find((comment) => comment.ours && comment.body.startsWith(start)) ?? null;
}

/** For a reader with another identity, who can recognise the gate's comment only by opening its state. */
export function stateInComments(comments: Comment[], gateId: string, key: Buffer | null): State {
  const marked = key ? comments.filter(({ body }) => body.startsWith(marker(gateId))) : [];
  const states = marked.filter((comment) => storedIn(comment) !== null).map((comment) => stateIn(comment, key));
  return states.find((state) => state !== null) ?? NO_STATE;
}

export function storedIn(comment: Comment | null): string | null {
  return STATE.exec(comment?.body ?? '')?.[1] ?? null;
}

/** What an earlier run left in the comment. Null if it cannot be trusted or opened. */
export function stateIn(comment: Comment | null, key: Buffer | null): State | null {
  const stored = storedIn(comment);
  return comment && stored !== null ? openState(stored, key, comment.authentic) : NO_STATE;
}

/** `render` gets the room that the marker and the state leave of `maxBytes`. */
export function commentBody(
  { gateId, sealed, maxBytes }: { gateId: string; sealed: string | null; maxBytes: number },
  render: (maxBytes: number) => string,
): string {
  const [top, bottom] = [`${marker(gateId)}\n`, sealed === null ? '' : `\n\n<!-- issuegate-state ${sealed} -->`];
  return `${top}${render(maxBytes - top.length - bottom.length).trimEnd()}${bottom}`;
}

/**
 * Updates our comment, or posts it. If two runs post their first comment at the same moment, the later one moves its
 * text into the earlier comment and deletes its own. It then sets `wasDuplicate`.
 */
export async function putComment(
  host: Host,
  { number, marker, existing }: { number: number; marker: string; existing: Comment | null },
  body: string,
): Promise<{ id: number; wasDuplicate: boolean }> {
  if (existing && (await host.updateComment(existing.id, body))) return { id: existing.id, wasDuplicate: false };
  const id = await host.createComment(number, body);
  const first = commentStarting(await host.commentsOf(number), marker);
  if (!first || first.id === id) return { id, wasDuplicate: false };
  await host.updateComment(first.id, body);
  await host.deleteComment(id);
  return { id: first.id, wasDuplicate: true };
}
