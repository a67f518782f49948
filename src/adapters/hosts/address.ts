// Where a repository is: from a page's URL, the git remote, or the CI system's variables.
import { z } from 'zod';
import type { Env } from '../../core/settings/env.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { git } from '../workspace/git.js';

const PUBLIC_SERVER = 'https://github.com';
const ALIASES: Record<string, string> = { 'www.github.com': PUBLIC_SERVER, 'ssh.github.com': PUBLIC_SERVER };
/** A server can be under a path of its own, which comes first. */
const PAGE =
  /^(.*?)\/([\w-][\w.-]*)\/((?!\.+\/)[\w.-]+)\/(?:-\/)?(pulls?|merge_requests|pull-requests|issues)\/(\d{1,9})(?:\/|$)/i;
const REMOTE = /^(.*?)\/+([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;

export const commitId = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);

export interface RepositoryName {
  owner: string;
  repo: string;
}

export interface RepositoryPlace extends RepositoryName {
  /** The server's address, without a slash at its end. */
  origin: string;
}

export interface HostAddress extends RepositoryName {
  serverUrl: string;
  /** If it is absent, the server is asked what it is. */
  apiUrl?: string | undefined;
  graphqlUrl?: string | undefined;
  token: string | undefined;
}

export function fullName({ owner, repo }: RepositoryName): string {
  return `${owner}/${repo}`;
}

export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** Reads the URL of a pull request or an issue. */
export function parsePage(address: string): (RepositoryPlace & { kind: 'pull' | 'issues'; number: number }) | null {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : null;
  const [, prefix, owner, repo, kind, number] = PAGE.exec(url?.pathname ?? '') ?? [];
  if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo || !kind) return null;
  const origin = `${ALIASES[url.hostname] ?? url.origin}${prefix}`;
  return { origin, owner, repo, kind: sameName(kind, 'issues') ? 'issues' : 'pull', number: Number(number) };
}

/** The repository behind the remote named origin, over HTTP or SSH. */
export async function originRepository(root: string): Promise<RepositoryPlace> {
  const remote = await git(['remote', 'get-url', 'origin'], { cwd: root, allow: [2, 128] });
  const address = remote.includes('://') ? remote : `ssh://${remote.replace(':', '/')}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  const [, prefix, owner, repo] = REMOTE.exec(url?.pathname ?? '') ?? [];
  if (!url?.hostname || !owner || !repo)
    throw new SetupError('The remote named origin is not on a code host. Give --issue as a URL or a file.');
  const server = /^https?:$/.test(url.protocol) ? url.origin + prefix : `https://${url.hostname}`;
  return { origin: ALIASES[url.hostname] ?? server, owner, repo };
}

export function homeServer(env: Env): string {
  const address = env.GITHUB_SERVER_URL || (env.GH_HOST ? `https://${env.GH_HOST}` : PUBLIC_SERVER);
  if (!URL.canParse(address)) throw new SetupError('GITHUB_SERVER_URL is not a URL. Correct it or unset it.');
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/+$/, '');
}

/** A token from the environment goes only to the server that the environment names. */
export function addressOf({ origin, owner, repo }: RepositoryPlace, token: string | undefined, env: Env): HostAddress {
  const isHome = origin === homeServer(env);
  const apiUrl = (isHome && env.GITHUB_API_URL) || undefined;
  const ambient = (isHome && (env.GITHUB_TOKEN || env.GH_TOKEN)) || undefined;
  return { serverUrl: origin, apiUrl, token: token ?? ambient, owner, repo };
}
