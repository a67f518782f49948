import { z } from 'zod';
import { type GitHub, type Purpose, query } from './client.js';
import { nodes } from './graph.js';

// GitHub keeps the original and the last 99 edits.
const KEPT_REVISIONS = 100;

const REVISIONS = `query($ids: [ID!]!) {
  nodes(ids: $ids) { ... on Comment { userContentEdits(first: 100) { nodes { editedAt deletedAt diff } } } }
}`;
// Despite its name, `diff` is the whole text after the edit.
const revision = z.object({ editedAt: z.string(), deletedAt: z.string().nullable(), diff: z.string().nullable() });
const revisionsSchema = z.object({
  nodes: nodes(z.object({ userContentEdits: z.object({ nodes: nodes(revision) }).nullable() })),
});

/** The fields of an issue, a pull request or a comment that `textAt` needs. */
export const EDITABLE = 'id body lastEditedAt';
export const editable = z.object({ id: z.string(), body: z.string(), lastEditedAt: z.string().nullable() });

export function isBefore(time: string, moment: string): boolean {
  return Date.parse(time) < Date.parse(moment);
}

/** The text as it stood just before a moment. Null if that revision was deleted or is no longer kept. */
export async function textAt(
  github: GitHub,
  { id, body, lastEditedAt }: z.infer<typeof editable>,
  moment: string,
  purpose: Purpose,
): Promise<string | null> {
  if (lastEditedAt === null || isBefore(lastEditedAt, moment)) return body;
  const found = await query(github, purpose, revisionsSchema, { query: REVISIONS, variables: { ids: [id] } });
  const revisions = found.nodes[0]?.userContentEdits?.nodes ?? [];
  const earlier = revisions.filter(({ editedAt }) => isBefore(editedAt, moment));
  const [then] = earlier.toSorted((a, b) => Date.parse(b.editedAt) - Date.parse(a.editedAt));
  const editsMayBeMissing = revisions.length >= KEPT_REVISIONS && earlier.length === 1;
  return !then || then.deletedAt !== null || editsMayBeMissing ? null : (then.diff ?? '');
}
