import type { Settings } from '../settings/settings.js';
import { CHEAP_MODEL, DEFAULT_MODEL } from './catalogue.js';

export type Env = Record<string, string | undefined>;
export type Provider = NonNullable<Settings['provider']>;

/** Where one model is, and what opens it. */
export interface Endpoint {
  provider: Provider;
  url: string;
  /** Undefined leaves the choice to a server that has only one. */
  model: string | undefined;
  key: string | undefined;
  /** Signs in by OIDC instead of a key. */
  federated: boolean;
}

export const VENDORS = {
  anthropic: { key: 'ANTHROPIC_API_KEY', url: 'ANTHROPIC_BASE_URL', home: 'https://api.anthropic.com' },
  'openai-compatible': { key: 'OPENAI_API_KEY', url: 'OPENAI_BASE_URL', home: 'https://api.openai.com/v1' },
} as const;

/** A workflow passes a secret that is not set as empty text. */
export function variable(env: Env, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

export function mainEndpoint(settings: Settings, env: Env): Endpoint {
  const provider = settings.provider ?? providerByUrl(settings['base-url']) ?? providerByKeys(settings, env);
  const key = settings['api-key'] ?? variable(env, VENDORS[provider].key);
  return {
    provider,
    url: tidy(settings['base-url'] ?? usualUrl(provider, env), provider),
    model: settings.model ?? (provider === 'anthropic' ? DEFAULT_MODEL : undefined),
    key,
    federated: provider === 'anthropic' && !key && wantsFederation(env),
  };
}

/** The critic takes the main model's credentials only on the same host. */
export function criticEndpoint(settings: Settings, env: Env): Endpoint {
  const main = mainEndpoint(settings, env);
  const provider = settings['critic-provider'] ?? providerByUrl(settings['critic-base-url']) ?? main.provider;
  const sameProvider = provider === main.provider;
  const url = tidy(settings['critic-base-url'] ?? (sameProvider ? main.url : usualUrl(provider, env)), provider);
  const sameHost = originOf(url) === originOf(main.url);
  const atOwnVendor = !sameProvider && originOf(url) === originOf(usualUrl(provider, env));
  const vendorKey = atOwnVendor ? variable(env, VENDORS[provider].key) : undefined;
  const key = settings['critic-api-key'] ?? vendorKey ?? (sameHost ? main.key : undefined);
  const usualModel = url === main.url ? main.model : undefined;
  return {
    provider,
    url,
    model: settings['critic-model'] ?? (provider === 'anthropic' ? CHEAP_MODEL : usualModel),
    key,
    federated: provider === 'anthropic' && !key && (sameHost || atOwnVendor) && wantsFederation(env),
  };
}

/** A server that is not a vendor's own may need no key, so it is asked anyway. */
export function lacksKey({ provider, url, key, federated }: Endpoint): boolean {
  if (key || federated) return false;
  return provider === 'anthropic' || originOf(url) === originOf(VENDORS[provider].home);
}

export function originOf(url: string): string {
  return URL.parse(url)?.origin ?? 'an invalid URL';
}

function providerByUrl(url: string | undefined): Provider | undefined {
  if (!url) return undefined;
  if (originOf(url) === VENDORS.anthropic.home) return 'anthropic';
  return /\/(?:v1|chat\/completions)\/?$/i.test(url) ? 'openai-compatible' : undefined;
}

function providerByKeys(settings: Settings, env: Env): Provider {
  const anthropic = settings['api-key'] ?? variable(env, 'ANTHROPIC_API_KEY') ?? wantsFederation(env);
  const openai = variable(env, 'OPENAI_API_KEY') ?? variable(env, 'OPENAI_BASE_URL');
  return openai && !anthropic ? 'openai-compatible' : 'anthropic';
}

function wantsFederation(env: Env): boolean {
  return variable(env, 'ANTHROPIC_FEDERATION_RULE_ID') !== undefined;
}

function usualUrl(provider: Provider, env: Env): string {
  return variable(env, VENDORS[provider].url) ?? VENDORS[provider].home;
}

/** People paste a server's address with and without its route. */
function tidy(url: string, provider: Provider): string {
  const base = url.replace(/(?:\/chat\/completions|\/messages)?\/?$/, '');
  if (provider === 'anthropic') return base.replace(/\/v1$/, '');
  return URL.parse(base)?.pathname === '/' ? `${base}/v1` : base;
}
