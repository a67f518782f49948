// Requests to Gitea's REST API. Forgejo has the same API.
import { z } from 'zod';
import { parseOrKeep } from '../../../core/text/json.js';
import { collectPages } from '../../http/pages.js';
import { retryingFetch } from '../../http/retrying-fetch.js';
import { fullName, type HostAddress, type RepositoryName } from '../address.js';
import { HostError } from '../requests.js';

const MAX_PAGES = 100;
const PAGE_SIZE = 50;
const REMEDIES: [string, string] = [
  "Give a github-token that may do this. A job for a fork's pull request needs a bot account's token.",
  'Check that it exists and that github-token can read it.',
];

export interface Request {
  /** Completes "Could not". */
  to: string;
  /** Below this repository's address in the API, or from the API's root if it starts with a slash. */
  path: string;
  method?: 'POST' | 'PATCH' | 'DELETE';
  body?: object;
  query?: Record<string, string | number>;
}

export interface Gitea {
  host: { serverUrl: string; token: string | undefined };
  home: RepositoryName;
  repositoryUrl: string;
  send<T>(request: Request, schema: z.ZodType<T>): Promise<T>;
  /** Stops early at the page that has an item for which `isLast` holds. */
  list<T>(request: Request, item: z.ZodType<T>, isLast?: (item: T) => boolean): Promise<T[]>;
}

export const user = z.object({ login: z.string(), id: z.number() }).nullable();
/** Gitea gives local times, and ours are compared and stored as text. */
export const time = z.string().transform((text) => new Date(text).toISOString());

/** Gitea gives null for an empty list. */
export function listOf<T>(item: z.ZodType<T>) {
  return z
    .array(item.nullable())
    .nullish()
    .transform((items) => items?.filter((each) => each !== null) ?? []);
}

export function connect({ serverUrl, apiUrl, token, owner, repo }: HostAddress & { apiUrl: string }): Gitea {
  const fetch = retryingFetch();
  const home = { owner, repo };

  async function send<T>({ to, path, method, body, query = {} }: Request, schema: z.ZodType<T>): Promise<T> {
    const url = new URL(apiUrl + (path.startsWith('/') ? path : `/repos/${fullName(home)}${path && '/'}${path}`));
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
    // A request encodes the body, and gives a form its boundary.
    const encoded = body instanceof FormData ? new Response(body) : body && Response.json(body);
    const headers = {
      ...(token && { authorization: `token ${token}` }),
      ...(encoded && { 'content-type': encoded.headers.get('content-type') ?? '' }),
    };
    const sent = encoded ? Buffer.from(await encoded.arrayBuffer()) : null;
    const response = await fetch(url.href, { method: method ?? 'GET', headers, body: sent });
    const answer = parseOrKeep(await response.text());
    const refusal = { host: 'Gitea', to, remedies: REMEDIES };
    if (!response.ok) {
      const message = z.object({ message: z.string() }).safeParse(answer).data?.message;
      throw new HostError(refusal, response.status, message || response.statusText);
    }
    const parsed = schema.safeParse(answer);
    if (parsed.success) return parsed.data;
    throw new HostError(refusal, 502, `an unexpected answer at "${parsed.error.issues[0]?.path.join('.')}"`);
  }

  return {
    host: { serverUrl, token },
    home,
    repositoryUrl: `${serverUrl}/${fullName(home)}`,
    send,
    // A server can be set to give shorter pages, so only an empty page is the end.
    list: (request, item, isLast = () => false) =>
      collectPages(
        async (page: number = 1) => {
          const items = await send({ ...request, query: { ...request.query, page, limit: PAGE_SIZE } }, listOf(item));
          return { items, next: items.length === 0 || items.some(isLast) ? null : page + 1 };
        },
        {
          maxPages: MAX_PAGES,
          reason: `Could not ${request.to}: the list has over ${MAX_PAGES} pages.`,
          remedy: 'Continue in a new issue or pull request.',
        },
      ),
  };
}
