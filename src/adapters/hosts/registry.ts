// The code hosts that are supported.
import type { Env } from '../../core/settings/env.js';
import { connect } from './github/client.js';
import { githubHost } from './github/host.js';
import type { Host } from './host.js';

/** A repository on a server, as the CI system names it. */
export interface HostAddress {
  serverUrl: string;
  apiUrl: string;
  graphqlUrl?: string | undefined;
  token: string | undefined;
  owner: string;
  repo: string;
}

export function openHost({ owner, repo, ...server }: HostAddress, env: Env): Promise<Host> {
  return Promise.resolve(githubHost(connect(server, { owner, repo }), env));
}
