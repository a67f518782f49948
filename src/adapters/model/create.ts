import { resolveSettings } from '../../core/settings/resolve.js';
import type { SettingsInput } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { isListed } from './catalogue.js';
import { type ClientOptions, type Endpoint, mainEndpoint, VENDORS } from './endpoint.js';
import { missingSettingFault } from './faults.js';
import type { Model } from './model.js';
import { chatModel } from './providers/chat.js';
import { responsesModel } from './providers/responses.js';

/** The model that the settings and the usual environment variables describe. Throws if it has no key. */
export function createModel(settings: SettingsInput = {}): Model {
  const resolved = resolveSettings(settings);
  const endpoint = mainEndpoint(resolved, process.env);
  const fault = missingSettingFault({ prefix: '', endpoint });
  if (fault) throw new SetupError(`${fault.reason} ${fault.remedy}`);
  return modelAt(endpoint, { env: process.env, timeout: resolved.timeout });
}

/** Opens no connection until the first call. */
export function modelAt(endpoint: Endpoint, options: Omit<ClientOptions, 'idleTimeout'> & { timeout: number }): Model {
  // A local server may be silent for minutes while it reads the prompt. Giving up at half the timeout leaves time for a retry.
  const access = { ...options, idleTimeout: Math.ceil((options.timeout * 1000) / 2) };
  const open = { messages: claudeModel, responses: responsesModel, chat: chatModel }[VENDORS[endpoint.provider].api];
  return open(endpoint, access);
}

/** The SDKs are large, so the one that is needed is loaded by the first call. */
function claudeModel(endpoint: Endpoint, access: ClientOptions): Model {
  let loaded: Promise<Model['complete']> | undefined;
  return {
    name: endpoint.model ?? '',
    needsControl: !isListed(endpoint.model),
    async complete(request) {
      loaded ??= import('./providers/messages.js').then(({ openMessages }) => openMessages(endpoint, access));
      return (await loaded)(request);
    },
  };
}
