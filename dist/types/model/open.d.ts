import type { Usage } from '../result.js';
import type { Settings } from '../settings.js';
import type { Redact } from '../text/redact.js';
import type { IdentityToken } from './anthropic.js';
import type { Asker } from './asker.js';
import { type Env } from './endpoint.js';
import type { Model } from './model.js';
export interface Models {
    /** Fixed for the run; null when no model is set up. */
    name: string | null;
    criticName: string | null;
    asker: Asker;
    critic: Asker;
    usage(): Usage;
    notices(): string[];
}
export interface ModelOptions {
    env: Env;
    signal: AbortSignal;
    redact: Redact;
    model?: Model | undefined;
    critic?: Model | undefined;
    identityToken?: IdentityToken | undefined;
}
/** Never throws: whatever is wrong with the set-up is the first question's fault. */
export declare function openModels(settings: Settings, options: ModelOptions): Models;
/** Whether there is a key, an OIDC token, a recording, or a local server that needs none of them. */
export declare function hasCredentials(settings: Settings, env: Env): boolean;
