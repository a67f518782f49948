import type { Settings } from '../settings.js';
export type Env = Record<string, string | undefined>;
export type Provider = NonNullable<Settings['provider']>;
/** Where one model is, and what opens it. */
export interface Endpoint {
    provider: Provider;
    url: string;
    /** Undefined leaves the choice to a server that has only one. */
    model: string | undefined;
    key: string | undefined;
    /** Signs in by OIDC instead of a key. */
    federated: boolean;
}
export declare const VENDORS: {
    readonly anthropic: {
        readonly key: 'ANTHROPIC_API_KEY';
        readonly url: 'ANTHROPIC_BASE_URL';
        readonly home: 'https://api.anthropic.com';
    };
    readonly 'openai-compatible': {
        readonly key: 'OPENAI_API_KEY';
        readonly url: 'OPENAI_BASE_URL';
        readonly home: 'https://api.openai.com/v1';
    };
};
/** A workflow passes a secret that is not set as empty text. */
export declare function variable(env: Env, name: string): string | undefined;
export declare function mainEndpoint(settings: Settings, env: Env): Endpoint;
/** The critic takes the main model's credentials only on the same host. */
export declare function criticEndpoint(settings: Settings, env: Env): Endpoint;
/** A server that is not a vendor's own may need no key, so it is asked anyway. */
export declare function lacksKey({ provider, url, key, federated }: Endpoint): boolean;
export declare function originOf(url: string): string;
