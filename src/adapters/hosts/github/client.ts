import { Octokit } from '@octokit/rest';
import { z } from 'zod';
import { VERSION } from '../../../core/version.js';
import { collectPages } from '../../http/pages.js';
import { retryingFetch } from '../../http/retrying-fetch.js';
import { fullName, type RepositoryName } from '../address.js';
import { HostError } from '../requests.js';

export const MAX_PAGES = 50;

export interface GitHubServer {
  serverUrl: string;
  apiUrl: string;
  graphqlUrl?: string | undefined;
  token: string | undefined;
}

/** A connection to one repository. */
export interface GitHub {
  host: GitHubServer;
  home: RepositoryName;
  octokit: Octokit;
}

/** What a request is for, as error messages need it: "could not read #42; grant issues: read". */
export interface Purpose {
  to: string;
  needs: `${string}: ${'read' | 'write'}`;
}

function refusal({ to, needs }: Purpose, status: number, detail: string): HostError {
  const remedies: [string, string] = [
    `Give the token "${needs}" in the workflow's permissions.`,
    `Check that it exists and that github-token has "${needs}".`,
  ];
  return new HostError({ host: 'GitHub', to, remedies }, status, detail);
}

export function connect(host: GitHubServer, home: RepositoryName): GitHub {
  const silent = () => {};
  const octokit = new Octokit({
    auth: host.token,
    baseUrl: host.apiUrl,
    userAgent: `issuegate/${VERSION}`,
    request: { fetch: retryingFetch() },
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  octokit.hook.before('request', (options) => {
    options.headers['x-github-api-version'] = '2022-11-28';
  });
  return { host, home, octokit };
}

export function repositoryUrl({ host, home }: GitHub): string {
  return `${host.serverUrl}/${fullName(home)}`;
}

/** The validated body of a REST answer; anything else is a HostError. */
export async function readResponse<T>(
  purpose: Purpose,
  schema: z.ZodType<T>,
  request: Promise<{ data: unknown }>,
): Promise<T> {
  const { data } = await request.catch((error: Error & { status?: number }) => {
    throw refusal(purpose, error.status ?? 500, error.message);
  });
  return validated(purpose, schema, data);
}

export async function allPages<T>(
  purpose: Purpose,
  item: z.ZodType<T>,
  request: (page: { page: number; per_page: number }) => Promise<{ data: unknown }>,
): Promise<T[]> {
  const limit = {
    maxPages: MAX_PAGES,
    reason: `Could not ${purpose.to}: the list has over ${MAX_PAGES * 100} entries.`,
    remedy: 'Continue in a new issue or pull request.',
  };
  return collectPages<T, number>(async (page = 1) => {
    const items = await readResponse(purpose, z.array(item), request({ page, per_page: 100 }));
    return { items, next: items.length < 100 ? null : page + 1 };
  }, limit);
}

const graphSchema = z.object({
  data: z.unknown().optional(),
  errors: z
    .array(z.object({ type: z.string().default(''), message: z.string(), path: z.array(z.unknown()).default([]) }))
    .default([]),
});
const STATUS_OF_ERROR: Record<string, number> = { FORBIDDEN: 403, INSUFFICIENT_SCOPES: 403, NOT_FOUND: 404 };

/** GraphQL fails with status 200 and a null, which must not read as "there is none". Only an item that is missing from a list is tolerated. */
export async function query<T>(
  { octokit, host }: GitHub,
  purpose: Purpose,
  schema: z.ZodType<T>,
  request: { query: string; variables: Record<string, unknown> },
): Promise<T> {
  // On Enterprise Server, /api/graphql sits beside /api/v3.
  const url = host.graphqlUrl || `${host.apiUrl.replace(/\/v3$/, '')}/graphql`;
  const { data, errors } = await readResponse(
    purpose,
    graphSchema,
    octokit.request({ method: 'POST', url, data: request }),
  );
  const error = errors.find(({ type, path }) => !(type in STATUS_OF_ERROR && path.includes('nodes')));
  if (error) throw refusal(purpose, STATUS_OF_ERROR[error.type] ?? 502, error.message);
  return validated(purpose, schema, data);
}

function validated<T>(purpose: Purpose, schema: z.ZodType<T>, data: unknown): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw refusal(purpose, 502, `an unexpected answer at "${parsed.error.issues[0]?.path.join('.')}"`);
}
