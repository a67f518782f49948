import type { Agent, Dispatcher } from 'undici';
import { type Env, variable } from '../../core/settings/env.js';
import { SetupError } from '../../core/settings/setup-error.js';

// These never go through a proxy, which would treat them as its own address.
const LOCAL_HOSTS = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'];

/**
 * The `fetch` of every client: it goes through the proxy that `env` names, which Node's own does not.
 * Without `limits`, it gives up after 300 silent seconds.
 */
export function openFetch(env: Env, limits?: Agent.Options): typeof fetch {
  const dispatchers = new Map<string | null, Dispatcher>();
  return async (url, init) => {
    const proxy = proxyFor(new URL(url instanceof Request ? url.url : url), env);
    if (proxy === null && !limits) return fetch(url, init);
    const { default: undici } = await import('undici');
    const dispatcher =
      dispatchers.get(proxy) ??
      // Many proxies open a tunnel only for HTTPS.
      (proxy ? new undici.ProxyAgent({ ...limits, uri: proxy, proxyTunnel: false }) : new undici.Agent(limits));
    dispatchers.set(proxy, dispatcher);
    return (undici.fetch as unknown as typeof fetch)(url, { ...init, dispatcher } as unknown as RequestInit);
  };
}

/**
 * The proxy to use, or null for a direct connection. The error for a bad value does not repeat it, because it may
 * contain a password.
 */
export function proxyFor(target: URL, env: Env): string | null {
  const read = (name: string) => variable(env, name.toLowerCase(), name) ?? '';
  const name = target.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const given = read(name);
  const exempt = read('NO_PROXY').split(/[\s,]+/);
  if (!given || LOCAL_HOSTS.includes(target.hostname) || exempt.some((entry) => covers(entry, target))) return null;
  const proxy = URL.parse(given.includes('://') ? given : `http://${given}`);
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy.href;
  throw new SetupError(`${name} is not the address of an HTTP or HTTPS proxy. Correct it, or unset it.`);
}

/** An entry of NO_PROXY also covers subdomains, and may name a port. */
function covers(entry: string, { hostname, port, protocol }: URL): boolean {
  if (entry === '*') return true;
  const [, domain, onlyPort] = /^\*?\.?(.+?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? [];
  if (!domain || (onlyPort && onlyPort !== (port || (protocol === 'https:' ? '443' : '80')))) return false;
  return hostname === domain || hostname.endsWith(`.${domain}`);
}

// Errors for an untrusted certificate, or for a proxy that refuses the connection.
const TLS_OR_PROXY_ERROR =
  /SELF_SIGNED_CERT|UNABLE_TO_(?:VERIFY|GET_ISSUER)|ALTNAME_INVALID|WRONG_VERSION|Proxy.{0,30}\(40[37]\)/;

export const NETWORK_REMEDY =
  'Check HTTPS_PROXY and NO_PROXY. For a private certificate authority, set NODE_EXTRA_CA_CERTS.';

/** The root cause of a `fetch` failure, which is nested in `cause`. If `lasting` is true, a retry will not help. */
export function describeConnectionError(error: unknown): { root: unknown; reason: string; lasting: boolean } {
  let root = error;
  for (let depth = 0; depth < 5 && root instanceof Error && root.cause; depth++) root = root.cause;
  const { message, code } = root as NodeJS.ErrnoException;
  const lasting = root instanceof SetupError || TLS_OR_PROXY_ERROR.test(`${code} ${message}`);
  return { root, reason: message || code || 'no connection', lasting };
}
