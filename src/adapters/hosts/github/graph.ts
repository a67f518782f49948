import { z } from 'zod';
import type { IssueAddress } from '../../../core/text/links.js';
import { isBefore } from '../../../core/text/time.js';
import { type GitHub, type Purpose, query } from './client.js';

/** A connection's nodes. Those that the token may not read arrive as null and are left out. */
export function nodes<T>(item: z.ZodType<T>) {
  return z.array(item.nullable()).transform((items) => items.filter((node) => node !== null));
}

export const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });

/** A login in REST's spelling, where an app's ends in `[bot]`; null for a deleted account. */
export const actor = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((user) => user && (user.__typename === 'Bot' ? `${user.login}[bot]` : user.login));
export const ACTOR = '{ __typename login }';

export function isBot(login: string | null): boolean {
  return login?.endsWith('[bot]') ?? false;
}

export const CLOSING_ISSUES =
  'closingIssuesReferences(first: 50) { nodes { number repository { name owner { login } } } }';
export const closingIssues = z
  .object({
    nodes: nodes(
      z
        .object({
          number: z.number(),
          repository: z.object({ name: z.string(), owner: z.object({ login: z.string() }) }),
        })
        .transform(
          ({ number, repository }): IssueAddress => ({
            owner: repository.owner.login,
            repo: repository.name,
            number,
          }),
        ),
    ),
  })
  .nullable()
  .transform((connection) => connection?.nodes ?? []);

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
