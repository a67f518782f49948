import { readFile } from 'node:fs/promises';
import { Anthropic } from '@anthropic-ai/sdk';
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { type AccessTokenProvider, WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types';
import type { ClientOptions as VertexOptions } from '@anthropic-ai/vertex-sdk';
import { openFetch } from '../../workspace/network.js';
import { CallError, checkedUrl, connectionError } from '../call-error.js';
import { type ClientOptions, type Endpoint, isEntraToken } from '../endpoint.js';
import { variable } from '../../../core/settings/env.js';

const MAX_IDLE_MS = 300_000;
const AUDIENCE = 'https://api.anthropic.com';

export interface MessagesClient {
  messages: Pick<Anthropic['messages'], 'stream'>;
}

/** Anthropic's SDK for the provider. Each is handed its credentials, since it would otherwise search for some. */
export async function openClient(endpoint: Endpoint, access: ClientOptions): Promise<MessagesClient> {
  const { provider, key, region = '', project = '' } = endpoint;
  const { env } = access;
  const url = checkedUrl(endpoint);
  const idleTimeout = Math.min(MAX_IDLE_MS, access.idleTimeout);
  const options = {
    baseURL: url.origin + url.pathname.replace(/\/$/, ''),
    defaultQuery: Object.fromEntries(url.searchParams),
    fetch: openFetch(env),
    maxRetries: 0,
    timeout: idleTimeout,
    streamIdleTimeout: idleTimeout,
    // Its log would go to standard output.
    logLevel: 'off',
  } as const;

  if (provider === 'bedrock') {
    const { AnthropicBedrock } = await import('@anthropic-ai/bedrock-sdk');
    const providerChainResolver = () => Promise.reject(new CallError('key', 'there are no AWS credentials'));
    const bedrock = { ...options, awsRegion: region, providerChainResolver };
    if (key) return new AnthropicBedrock({ ...bedrock, apiKey: key });
    return new AnthropicBedrock({
      ...bedrock,
      apiKey: null,
      awsAccessKey: variable(env, 'AWS_ACCESS_KEY_ID') ?? '',
      awsSecretKey: variable(env, 'AWS_SECRET_ACCESS_KEY') ?? '',
      awsSessionToken: variable(env, 'AWS_SESSION_TOKEN') ?? null,
    });
  }
  if (provider === 'vertex') {
    const { AnthropicVertex } = await import('@anthropic-ai/vertex-sdk');
    // The SDK ignores its accessToken option, and calls only this method of Google's auth client.
    const bearer = { getRequestHeaders: () => Promise.resolve(new Headers({ authorization: `Bearer ${key}` })) };
    const authClient = bearer as NonNullable<VertexOptions['authClient']>;
    return new AnthropicVertex({ ...options, region, projectId: project, authClient });
  }
  if (provider === 'foundry') {
    const { AnthropicFoundry } = await import('@anthropic-ai/foundry-sdk');
    const token = key && isEntraToken(key) && { apiKey: '', azureADTokenProvider: () => Promise.resolve(key) };
    return new AnthropicFoundry({ ...options, resource: null, ...(token || { apiKey: key }) });
  }
  if (!key) return new Anthropic({ ...options, credentials: signIn(options.baseURL, access) });
  const defaultHeaders = { 'anthropic-workspace-id': variable(env, 'ANTHROPIC_WORKSPACE_ID') };
  return new Anthropic({ ...options, apiKey: key, defaultHeaders });
}

/** Exchanges an OIDC token for a short-lived key. An OIDC token lasts minutes, so each exchange fetches its own. */
function signIn(baseURL: string, access: ClientOptions): AccessTokenProvider {
  const { env, idleTimeout } = access;
  const organizationId = variable(env, 'ANTHROPIC_ORGANIZATION_ID');
  if (!organizationId) throw new CallError('sign-in', 'ANTHROPIC_ORGANIZATION_ID is not set');
  return oidcFederationProvider({
    identityTokenProvider: () =>
      identityToken(access).catch((error: Error) => {
        throw new WorkloadIdentityError(error.message);
      }),
    federationRuleId: variable(env, 'ANTHROPIC_FEDERATION_RULE_ID') ?? '',
    organizationId,
    serviceAccountId: variable(env, 'ANTHROPIC_SERVICE_ACCOUNT_ID'),
    workspaceId: variable(env, 'ANTHROPIC_WORKSPACE_ID'),
    baseURL,
    fetch: (url, init) => openFetch(env)(url, { ...init, signal: AbortSignal.timeout(idleTimeout) }),
  });
}

async function identityToken({ env, identityToken: request }: ClientOptions): Promise<string> {
  const file = variable(env, 'ANTHROPIC_IDENTITY_TOKEN_FILE');
  const token = file
    ? (await readFile(file, 'utf8')).trim()
    : (variable(env, 'ANTHROPIC_IDENTITY_TOKEN') ?? (await request?.(AUDIENCE)));
  if (!token) throw new Error('there is no identity token; outside GitHub Actions, set ANTHROPIC_IDENTITY_TOKEN');
  return token;
}

/** Null if the error is not about signing in. An outage of the token service is retried like any other. */
export function signInError(thrown: unknown): CallError | null {
  const error = [thrown, (thrown as Error).cause].find((candidate) => candidate instanceof WorkloadIdentityError);
  if (!error) return null;
  if (error.message.startsWith('Failed to reach')) return connectionError(error);
  const status = error.statusCode ?? 0;
  return new CallError(status === 429 || status >= 500 ? 'busy' : 'sign-in', error.message);
}
