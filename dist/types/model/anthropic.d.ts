import type { Endpoint, Env } from './endpoint.js';
import type { Model } from './model.js';
export type IdentityToken = (audience: string) => Promise<string>;
export interface AnthropicOptions {
    env: Env;
    /** Milliseconds without a byte after which a call counts as hung. */
    silence: number;
    identityToken?: IdentityToken | undefined;
}
/** The SDK is large, so it is loaded by the first call. */
export declare function anthropicModel(endpoint: Endpoint, options: AnthropicOptions): Model;
