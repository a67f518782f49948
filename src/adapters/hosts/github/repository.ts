import { posix } from 'node:path';
import { z } from 'zod';
import { DEFAULT_CONFIG_PATH } from '../../../core/settings/config-file.js';
import type { RawSettings } from '../../../core/settings/resolve.js';
import { SetupError } from '../../../core/settings/setup-error.js';
import { git } from '../../workspace/git.js';
import { readResponse, connect, type GitHub, type RepositoryName, nullOnStatus } from './client.js';

const PUBLIC_SERVER = 'https://github.com';
const PAGE = /^\/([\w-][\w.-]*)\/((?!\.+\/)[\w.-]+)\/(pull|issues)\/(\d{1,9})(?:\/|$)/i;

export interface Page extends RepositoryName {
  origin: string;
  kind: string;
  number: number;
}

/** Reads the URL of a pull request or an issue. */
export function parsePage(address: string): Page | null {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : null;
  const [, owner, repo, kind, number] = PAGE.exec(url?.pathname ?? '') ?? [];
  if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo || !kind) return null;
  const origin = url.hostname === 'www.github.com' ? PUBLIC_SERVER : url.origin;
  return { origin, owner, repo, kind: kind.toLowerCase(), number: Number(number) };
}

/** A token from the environment goes only to the server that the environment names. */
export function connectTo(
  page: Pick<Page, 'origin' | 'owner' | 'repo'>,
  token: string | undefined,
  env: NodeJS.ProcessEnv,
): GitHub {
  const { origin: serverUrl, owner, repo } = page;
  const isHome = serverUrl === homeServer(env);
  const apiUrl = (isHome && env.GITHUB_API_URL?.replace(/\/$/, '')) || apiOf(new URL(serverUrl));
  const ambient = isHome ? env.GITHUB_TOKEN || env.GH_TOKEN || undefined : undefined;
  return connect({ serverUrl, apiUrl, token: token ?? ambient }, { owner, repo });
}

export function homeServer(env: NodeJS.ProcessEnv): string {
  const address = env.GITHUB_SERVER_URL || (env.GH_HOST ? `https://${env.GH_HOST}` : PUBLIC_SERVER);
  if (!URL.canParse(address)) throw new SetupError('GITHUB_SERVER_URL is not a URL. Correct it or unset it.');
  return new URL(address).origin;
}

function apiOf({ hostname, origin }: URL): string {
  return hostname === 'github.com' || hostname.endsWith('.ghe.com') ? `https://api.${hostname}` : `${origin}/api/v3`;
}

/** The repository behind the remote named origin, over HTTP or SSH. */
export async function originRepository(root: string): Promise<Pick<Page, 'origin' | 'owner' | 'repo'>> {
  const remote = await git(['remote', 'get-url', 'origin'], { cwd: root, allow: [2, 128] });
  const address = remote.includes('://') ? remote : `ssh://${remote.replace(':', '/')}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  const [, owner, repo] = /^\/+([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? '') ?? [];
  if (!url?.hostname || !owner || !repo) {
    throw new SetupError('The remote named origin is not a GitHub repository. Give --issue as a URL or a file.');
  }
  return { origin: /^https?:$/.test(url.protocol) ? url.origin : `https://${url.hostname}`, owner, repo };
}

export function configPathOf({ config }: RawSettings): string {
  return typeof config === 'string' && config.trim() ? posix.normalize(config.trim()) : DEFAULT_CONFIG_PATH;
}

/** The file's text on the default branch; null if there is none. */
export async function loadConfigText(github: GitHub, path: string): Promise<string | null> {
  const request = github.octokit.repos.getContent({ ...github.home, path });
  const purpose = { to: `read ${path}`, needs: 'contents: read' } as const;
  const file = await nullOnStatus([404], readResponse(purpose, z.object({ content: z.string() }), request));
  return file && Buffer.from(file.content, 'base64').toString();
}

// Without the commands there are no reports either, and nothing to prove with.
const RUNS_CODE = /-command$|-report$|^min-coverage$|^(?:prove|projects|app|services)$/;

export function withoutCommands(file: RawSettings, given: RawSettings): { file: RawSettings; notices: string[] } {
  const left = Object.keys(file).filter(
    (name) => /-command$|^(?:projects|app)$/.test(name) && given[name] === undefined,
  );
  return {
    file: Object.fromEntries(Object.entries(file).filter(([name]) => !RUNS_CODE.test(name))),
    notices: left.length > 0 ? [`The repository's ${left.join(', ')} did not run. Give one as a flag to run it.`] : [],
  };
}
