import { type AccessTokenProvider } from '@anthropic-ai/sdk/lib/credentials/types';
import type { AnthropicOptions } from './anthropic.js';
import { CallError } from './call-error.js';
/** Exchanges an OIDC token for a short-lived key. An OIDC token lasts minutes, so each exchange fetches its own. */
export declare function signIn(baseURL: string, options: AnthropicOptions): AccessTokenProvider;
/** Null if the error is not about signing in. An outage of the exchange is no set-up fault. */
export declare function signInError(thrown: unknown): CallError | null;
