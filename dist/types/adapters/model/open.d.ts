import type { Usage } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Redact } from '../../core/text/redact.js';
import { type Sleep } from '../http/retry.js';
import type { Asker } from './asker.js';
import { type ClientOptions } from './endpoint.js';
import { type Env } from '../../core/settings/env.js';
import type { Model } from './model.js';
export interface Models {
    /** Fixed for the run; null when no model is set up. */
    name: string | null;
    asker: Asker;
    critic: Asker;
    usage(): Usage;
    notices(): string[];
}
export interface ModelOptions {
    env: Env;
    /** Ends calls and retries at once. */
    signal?: AbortSignal | undefined;
    redact: Redact;
    /** The date that the model is told, as YYYY-MM-DD; the clock's by default. */
    today?: string | undefined;
    model?: Model | undefined;
    critic?: Model | undefined;
    identityToken?: ClientOptions['identityToken'];
    /** Is told of long waits before a retry. */
    progress?: ((message: string) => void) | undefined;
    sleep?: Sleep | undefined;
}
/** Never throws. A set-up error is returned as the answer to the first question. */
export declare function openModels(settings: Settings, options: ModelOptions): Models;
/** Whether there is a key, an OIDC token, a recording, or a local server that needs none of them. */
export declare function hasCredentials(settings: Settings, env: Env): boolean;
