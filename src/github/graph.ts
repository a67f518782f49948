import { z } from 'zod';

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

export interface IssueName {
  owner: string;
  repo: string;
  number: number;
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
          ({ number, repository }): IssueName => ({
            owner: repository.owner.login,
            repo: repository.name,
            number,
          }),
        ),
    ),
  })
  .nullable()
  .transform((connection) => connection?.nodes ?? []);

export const commitId = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);
