import { readFile } from 'node:fs/promises';
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { type AccessTokenProvider, WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types';
import type { AnthropicOptions } from './anthropic.js';
import { CallError, connectionError } from './call-error.js';
import { variable } from './endpoint.js';

const AUDIENCE = 'https://api.anthropic.com';

/** Exchanges an OIDC token for a short-lived key. An OIDC token lasts minutes, so each exchange fetches its own. */
export function signIn(baseURL: string, options: AnthropicOptions): AccessTokenProvider {
  const { env, silence } = options;
  const organizationId = variable(env, 'ANTHROPIC_ORGANIZATION_ID');
  if (!organizationId) throw new CallError('sign-in', 'ANTHROPIC_ORGANIZATION_ID is not set');
  return oidcFederationProvider({
    identityTokenProvider: () =>
      identityToken(options).catch((error: Error) => {
        throw new WorkloadIdentityError(error.message);
      }),
    federationRuleId: variable(env, 'ANTHROPIC_FEDERATION_RULE_ID') ?? '',
    organizationId,
    serviceAccountId: variable(env, 'ANTHROPIC_SERVICE_ACCOUNT_ID'),
    workspaceId: variable(env, 'ANTHROPIC_WORKSPACE_ID'),
    baseURL,
    fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(silence) }),
  });
}

async function identityToken({ env, identityToken: request }: AnthropicOptions): Promise<string> {
  const file = variable(env, 'ANTHROPIC_IDENTITY_TOKEN_FILE');
  const token = file
    ? (await readFile(file, 'utf8')).trim()
    : (variable(env, 'ANTHROPIC_IDENTITY_TOKEN') ?? (await request?.(AUDIENCE)));
  if (!token) throw new Error('there is no identity token; outside GitHub Actions, set ANTHROPIC_IDENTITY_TOKEN');
  return token;
}

/** Null if the error is not about signing in. An outage of the exchange is no set-up fault. */
export function signInError(thrown: unknown): CallError | null {
  const error = [thrown, (thrown as Error).cause].find((candidate) => candidate instanceof WorkloadIdentityError);
  if (!error) return null;
  if (error.message.startsWith('Failed to reach')) return connectionError(error);
  const status = error.statusCode ?? 0;
  return new CallError(status === 429 || status >= 500 ? 'busy' : 'sign-in', error.message);
}
