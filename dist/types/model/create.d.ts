import type { SettingsInput } from '../settings.js';
import { type IdentityToken } from './anthropic.js';
import { type Endpoint, type Env } from './endpoint.js';
import type { Model } from './model.js';
/** The model that the settings and the usual environment variables describe. Throws if it has no key. */
export declare function createModel(settings?: SettingsInput): Model;
/** Opens no connection until the first call. */
export declare function connect(endpoint: Endpoint, options: {
    env: Env;
    timeout: number;
    identityToken?: IdentityToken | undefined;
}): Model;
