import { type Env, variable } from '../../core/settings/env.js';
import type { Settings } from '../../core/settings/settings.js';
import { CHEAP_MODEL, DEFAULT_MODEL } from './catalogue.js';

type Provider = NonNullable<Settings['provider']>;

/** One model's address and credentials. */
export interface Endpoint {
  provider: Provider;
  /** Empty if a cloud provider's address is not configured. */
  url: string;
  /** If undefined, the server must list exactly one model. */
  model: string | undefined;
  effort: Settings['effort'];
  key: string | undefined;
  /** Signs in with no key: to Anthropic by OIDC, or to Bedrock with the AWS credentials in the environment. */
  federated: boolean;
  region: string | undefined;
  project: string | undefined;
}

/** What a client needs besides its endpoint. */
export interface ClientOptions {
  env: Env;
  /** Milliseconds without a byte after which a call counts as hung. */
  idleTimeout: number;
  identityToken?: ((audience: string) => Promise<string>) | undefined;
}

interface Vendor {
  api: 'messages' | 'responses' | 'chat';
  /** The environment variables that are the defaults of `api-key` and `base-url`. */
  key?: string;
  url: string;
  vendorUrl(env: Env): string | undefined;
  model?: string;
}

/** Read before a vendor's own variable, which a coding agent would take for its own key. */
export const OWN_KEY = 'ISSUEGATE_API_KEY';

const OPENAI = { key: 'OPENAI_API_KEY', url: 'OPENAI_BASE_URL', vendorUrl: () => 'https://api.openai.com/v1' };

export const VENDORS: Record<Provider, Vendor> = {
  anthropic: {
    api: 'messages',
    key: 'ANTHROPIC_API_KEY',
    url: 'ANTHROPIC_BASE_URL',
    vendorUrl: () => 'https://api.anthropic.com',
    model: DEFAULT_MODEL,
  },
  bedrock: {
    api: 'messages',
    key: 'AWS_BEARER_TOKEN_BEDROCK',
    url: 'ANTHROPIC_BEDROCK_BASE_URL',
    vendorUrl: (env) => awsRegion(env) && `https://bedrock-runtime.${awsRegion(env)}.amazonaws.com`,
    model: `global.anthropic.${DEFAULT_MODEL}`,
  },
  vertex: { api: 'messages', url: 'ANTHROPIC_VERTEX_BASE_URL', vendorUrl: vertexUrl, model: DEFAULT_MODEL },
  foundry: {
    api: 'messages',
    key: 'ANTHROPIC_FOUNDRY_API_KEY',
    url: 'ANTHROPIC_FOUNDRY_BASE_URL',
    vendorUrl: foundryUrl,
    model: DEFAULT_MODEL,
  },
  openai: { api: 'responses', ...OPENAI },
  'openai-compatible': { api: 'chat', ...OPENAI },
};

export function mainEndpoint(settings: Settings, env: Env): Endpoint {
  const provider = settings.provider ?? providerByUrl(settings['base-url']) ?? providerByKeys(settings, env);
  const url = normaliseUrl(settings['base-url'] ?? defaultUrl(provider, env), provider);
  const key = settings['api-key'] ?? variable(env, OWN_KEY) ?? keyInEnvironment(provider, url, env);
  const model = settings.model ?? VENDORS[provider].model ?? deploymentIn(url);
  const federated = !key && canFederate(provider, env);
  return { provider, url, model, effort: settings.effort, key, federated, ...regionAndProject(provider, env) };
}

/** The critic takes the main model's credentials only on the same host. */
export function criticEndpoint(settings: Settings, env: Env): Endpoint {
  const main = mainEndpoint(settings, env);
  const provider = settings['critic-provider'] ?? criticProviderByUrl(settings['critic-base-url'], main);
  const sameProvider = provider === main.provider;
  const url = normaliseUrl(
    settings['critic-base-url'] ?? (sameProvider ? main.url : defaultUrl(provider, env)),
    provider,
  );
  const sameHost = originOf(url) === originOf(main.url);
  const atOwnVendor = !sameProvider && originOf(url) === originOf(defaultUrl(provider, env));
  const vendorKey = atOwnVendor ? keyInEnvironment(provider, url, env) : undefined;
  const key = settings['critic-api-key'] ?? vendorKey ?? (sameHost ? main.key : undefined);
  // In a cloud account, the main model may be the only one that is enabled, or that stays in the right region.
  const defaultModel = url === main.url ? main.model : (VENDORS[provider].model ?? deploymentIn(url));
  const model = settings['critic-model'] ?? (provider === 'anthropic' ? CHEAP_MODEL : defaultModel);
  const federated = !key && (sameHost || atOwnVendor) && canFederate(provider, env);
  return { provider, url, model, effort: settings.effort, key, federated, ...regionAndProject(provider, env) };
}

/** ANTHROPIC_AUTH_TOKEN is a gateway's token, so it is never sent to Anthropic itself. */
function keyInEnvironment(provider: Provider, url: string, env: Env): string | undefined {
  const isGateway = provider === 'anthropic' && originOf(url) !== VENDORS.anthropic.vendorUrl(env);
  return variable(env, VENDORS[provider].key, isGateway ? 'ANTHROPIC_AUTH_TOKEN' : undefined);
}

export type MissingSetting = 'key' | 'url' | 'region' | 'project';

/** A setting that is required and absent. An OpenAI-compatible server may need no key, so it is tried without one. */
export function missingSetting({ provider, url, key, federated, region, project }: Endpoint): MissingSetting | null {
  if (provider === 'bedrock' && !region && (federated || !url)) return 'region';
  if (!url) return 'url';
  if (provider === 'vertex' && !project) return 'project';
  if (key || federated) return null;
  return VENDORS[provider].api === 'messages' || originOf(url) === originOf(OPENAI.vendorUrl()) ? 'key' : null;
}

/** Microsoft Entra's tokens are JSON Web Tokens, and Azure's keys are not. */
export function isEntraToken(key: string): boolean {
  return /^eyJ[\w-]*\.[\w-]+\.[\w-]*$/.test(key);
}

/** The API key, unless it is a short-lived cloud token that will differ in the next run. */
export function stableApiKey({ provider, key }: Endpoint): string | undefined {
  return !key || provider === 'vertex' || isEntraToken(key) || key.startsWith('bedrock-api-key-') ? undefined : key;
}

export function isAzure({ hostname, searchParams }: URL): boolean {
  return /\.azure\.(?:com|us|cn)$/.test(hostname) || searchParams.has('api-version');
}

export function originOf(url: string): string {
  return URL.parse(url)?.origin ?? 'an invalid URL';
}

function providerByUrl(given: string | undefined): Provider | undefined {
  const url = URL.parse(given ?? '');
  if (!url) return undefined;
  if (url.origin === VENDORS.anthropic.vendorUrl({})) return 'anthropic';
  if (/\/responses\/?$/.test(url.pathname)) return 'openai';
  const isChat = /\/(?:v1|chat\/completions|openai\/deployments\/[^/]+)\/?$/i.test(url.pathname);
  return isChat || url.searchParams.has('api-version') ? 'openai-compatible' : undefined;
}

/** On the main model's server, keep its provider: a URL that ends in /v1 fits both OpenAI APIs and Vertex. */
function criticProviderByUrl(url: string | undefined, main: Endpoint): Provider {
  const sameServer = main.provider !== 'anthropic' && url !== undefined && originOf(url) === originOf(main.url);
  return (sameServer ? undefined : providerByUrl(url)) ?? main.provider;
}

function providerByKeys(settings: Settings, env: Env): Provider {
  const anthropic = settings['api-key'] ?? variable(env, OWN_KEY, 'ANTHROPIC_API_KEY') ?? canFederate('anthropic', env);
  return variable(env, OPENAI.key, OPENAI.url) && !anthropic ? 'openai-compatible' : 'anthropic';
}

function canFederate(provider: Provider, env: Env): boolean {
  if (provider === 'bedrock')
    return ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY'].every((name) => variable(env, name));
  return provider === 'anthropic' && variable(env, 'ANTHROPIC_FEDERATION_RULE_ID') !== undefined;
}

function regionAndProject(provider: Provider, env: Env): Pick<Endpoint, 'region' | 'project'> {
  if (provider !== 'vertex') return { region: provider === 'bedrock' ? awsRegion(env) : undefined, project: undefined };
  return { region: vertexRegion(env), project: variable(env, 'ANTHROPIC_VERTEX_PROJECT_ID', 'GOOGLE_CLOUD_PROJECT') };
}

/** A value that becomes part of a host's name, and so may not add a dot or a slash to it. */
function hostLabel(value: string | undefined): string | undefined {
  return value && /^[a-z\d-]+$/i.test(value) ? value.toLowerCase() : undefined;
}

function awsRegion(env: Env): string | undefined {
  return hostLabel(variable(env, 'AWS_REGION', 'AWS_DEFAULT_REGION'));
}

function vertexRegion(env: Env): string | undefined {
  return hostLabel(variable(env, 'CLOUD_ML_REGION') ?? 'global');
}

function vertexUrl(env: Env): string | undefined {
  const region = vertexRegion(env);
  if (region === 'global') return 'https://aiplatform.googleapis.com/v1';
  if (region === 'us' || region === 'eu') return `https://aiplatform.${region}.rep.googleapis.com/v1`;
  return region && `https://${region}-aiplatform.googleapis.com/v1`;
}

function foundryUrl(env: Env): string | undefined {
  const resource = hostLabel(variable(env, 'ANTHROPIC_FOUNDRY_RESOURCE'));
  return resource && `https://${resource}.services.ai.azure.com/anthropic`;
}

function defaultUrl(provider: Provider, env: Env): string {
  return variable(env, VENDORS[provider].url) ?? VENDORS[provider].vendorUrl(env) ?? '';
}

function deploymentIn(url: string): string | undefined {
  return /\/openai\/deployments\/([^/?]+)/.exec(url)?.[1];
}

/** People paste a server's address with and without its route. A query, such as Azure's api-version, stays. */
function normaliseUrl(given: string, provider: Provider): string {
  const url = URL.parse(given);
  if (!url) return given;
  const path = url.pathname.replace(/(?:\/chat\/completions|\/responses|\/messages)?\/?$/, '');
  url.pathname = basePath(path, provider, isAzure(url));
  return url.href.replace(/\/(?=\?|$)/, '');
}

function basePath(path: string, provider: Provider, azure: boolean): string {
  if (provider === 'anthropic' || provider === 'bedrock') return path.replace(/\/v1$/, '');
  if (provider === 'foundry') return path.replace(/\/v1$/, '') || '/anthropic';
  return path || (azure ? '/openai/v1' : '/v1');
}
