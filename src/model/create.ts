import { resolveSettings } from '../settings/resolve.js';
import type { SettingsInput } from '../settings/settings.js';
import { SetupError } from '../settings/setup-error.js';
import { isListed } from './catalogue.js';
import { type Endpoint, type Env, lacksKey, mainEndpoint } from './endpoint.js';
import { noKeyFault } from './faults.js';
import type { Model } from './model.js';
import { openAiModel } from './providers/chat.js';

/** The model that the settings and the usual environment variables describe. Throws if it has no key. */
export function createModel(settings: SettingsInput = {}): Model {
  const resolved = resolveSettings(settings);
  const endpoint = mainEndpoint(resolved, process.env);
  if (lacksKey(endpoint)) {
    const { reason, remedy } = noKeyFault({ prefix: '', endpoint });
    throw new SetupError(`${reason} ${remedy}`);
  }
  return modelAt(endpoint, { env: process.env, timeout: resolved.timeout });
}

/** Opens no connection until the first call. */
export function modelAt(
  endpoint: Endpoint,
  options: { env: Env; timeout: number; identityToken?: IdentityToken | undefined },
): Model {
  // A local server may be silent for minutes while it reads the prompt. Half the run leaves time for a retry.
  const silence = Math.ceil((options.timeout * 1000) / 2);
  return endpoint.provider === 'anthropic'
    ? anthropicModel(endpoint, { ...options, silence })
    : openAiModel(endpoint, silence);
}

export type IdentityToken = (audience: string) => Promise<string>;

export interface AnthropicOptions {
  env: Env;
  /** Milliseconds without a byte after which a call counts as hung. */
  silence: number;
  identityToken?: IdentityToken | undefined;
}

/** The SDK is large, so it is loaded by the first call. */
export function anthropicModel(endpoint: Endpoint, options: AnthropicOptions): Model {
  let loaded: Promise<Model['complete']> | undefined;
  return {
    name: endpoint.model ?? '',
    needsControl: !isListed(endpoint.model),
    async complete(request) {
      loaded ??= import('./providers/messages.js').then(({ anthropicClient }) => anthropicClient(endpoint, options));
      return (await loaded)(request);
    },
  };
}
