import { FaultError } from '../../core/result/causes.js';

/** `next` is whatever asks for the following page: a number, an offset or a cursor. It is null on the last page. */
export interface Page<Item, Cursor> {
  items: Item[];
  next: Cursor | null;
}

export interface PageLimit {
  maxPages: number;
  /** The fault's text if there are more pages. A list is never cut short silently. */
  reason: string;
  remedy: string;
}

/** Reads a whole list. `load` gets undefined for the first page. */
export async function collectPages<Item, Cursor>(
  load: (cursor: Cursor | undefined) => Promise<Page<Item, Cursor>>,
  { maxPages, reason, remedy }: PageLimit,
): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: Cursor | undefined;
  for (let pages = 0; pages < maxPages; pages++) {
    const { items, next } = await load(cursor);
    all.push(...items);
    if (next === null) return all;
    cursor = next;
  }
  throw new FaultError({ cause: 'too-large', reason, remedy });
}

/** One page of a GraphQL connection. */
export function connectionPage<Item>({
  nodes,
  pageInfo,
}: {
  nodes: Item[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}): Page<Item, string> {
  return { items: nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null };
}
