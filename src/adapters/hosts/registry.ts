// The code hosts that are supported, and which of them a server is.
import { FaultError } from '../../core/result/causes.js';
import type { Env } from '../../core/settings/env.js';
import { retryingFetch } from '../http/retrying-fetch.js';
import type { HostAddress } from './address.js';
import { GITEA } from './gitea/host.js';
import { GITHUB } from './github/host.js';
import type { HostKind, Repository } from './host.js';
import { HostError } from './requests.js';

/** GitHub comes last, since it takes any address of an API that it is given. */
const HOSTS: HostKind[] = [GITEA, GITHUB];

export async function openHost(given: HostAddress, env: Env): Promise<Repository> {
  const trimmed = (url: string) => url.replace(/\/+$/, '');
  const address = { ...given, serverUrl: trimmed(given.serverUrl), apiUrl: given.apiUrl && trimmed(given.apiUrl) };
  const [kind, apiUrl] = knownHost(address) ?? (await askServer(address.serverUrl));
  return kind.open({ ...address, apiUrl }, env);
}

function knownHost(address: HostAddress): [HostKind, string] | null {
  for (const kind of HOSTS) {
    const apiUrl = kind.knownApi(address);
    if (apiUrl) return [kind, apiUrl];
  }
  return null;
}

/** No token is sent, since the server may be anything. */
async function askServer(serverUrl: string): Promise<[HostKind, string]> {
  // A user is waiting to learn that the address is wrong, so the retries do not pause.
  const fetch = retryingFetch(() => Promise.resolve());
  for (const kind of HOSTS) {
    const { api, path, isAnswer } = kind.probe;
    const response = await fetch(serverUrl + api + path, { method: 'GET', redirect: 'manual' });
    const text = await response.text();
    if (isAnswer(response, text)) return [kind, serverUrl + api];
    if (response.status >= 500 || [407, 429].includes(response.status))
      throw new HostError({ host: serverUrl, to: 'reach the code host', remedies: ['', ''] }, response.status, text);
  }
  throw new FaultError({
    cause: 'setup',
    reason: `The code host at ${serverUrl} is not supported. issuegate works with GitHub, Gitea and Forgejo.`,
    remedy:
      'To audit a change from there, check it out, save its issue in a file, and run "issuegate audit --issue FILE".',
  });
}
