import type { SettingsInput } from '../../core/settings/settings.js';
import { type ClientOptions, type Endpoint } from './endpoint.js';
import type { Model } from './model.js';
/** The model that the settings and the usual environment variables describe. Throws if it has no key. */
export declare function createModel(settings?: SettingsInput): Model;
/** Opens no connection until the first call. */
export declare function modelAt(endpoint: Endpoint, options: Omit<ClientOptions, 'idleTimeout'> & {
    timeout: number;
}): Model;
