import { stableApiKey, mainEndpoint } from '../adapters/model/endpoint.js';
import type { Env } from '../core/settings/env.js';
import type { Settings } from '../core/settings/settings.js';

/** The secret that seals a pull request's state: `state-key`, or else the model's key if that does not expire. */
export function stateSecret(settings: Settings, env: Env): string | null {
  return settings['state-key'] ?? stableApiKey(mainEndpoint(settings, env)) ?? null;
}
