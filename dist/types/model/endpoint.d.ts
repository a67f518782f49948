import { type Env } from '../settings/env.js';
import type { Settings } from '../settings/settings.js';
type Provider = NonNullable<Settings['provider']>;
/** Where one model is, and what opens it. */
export interface Endpoint {
    provider: Provider;
    /** Empty when nothing says where a cloud's server is. */
    url: string;
    /** Undefined leaves the choice to a server that has only one. */
    model: string | undefined;
    effort: Settings['effort'];
    key: string | undefined;
    /** Signs in with no key: to Anthropic by OIDC, or to Bedrock with the AWS credentials in the environment. */
    federated: boolean;
    region: string | undefined;
    project: string | undefined;
}
/** What a client needs besides its endpoint. */
export interface Access {
    env: Env;
    /** Milliseconds without a byte after which a call counts as hung. */
    silence: number;
    identityToken?: ((audience: string) => Promise<string>) | undefined;
}
interface Vendor {
    api: 'messages' | 'responses' | 'chat';
    /** The variables that stand in for `api-key` and `base-url`. */
    key?: string;
    url: string;
    home(env: Env): string | undefined;
    model?: string;
}
export declare const VENDORS: Record<Provider, Vendor>;
export declare function mainEndpoint(settings: Settings, env: Env): Endpoint;
/** The critic takes the main model's credentials only on the same host. */
export declare function criticEndpoint(settings: Settings, env: Env): Endpoint;
export type Lack = 'key' | 'url' | 'region' | 'project';
/** What must be set before anything is sent. A server that is not OpenAI's own may need no key, so it is asked anyway. */
export declare function lackOf({ provider, url, key, federated, region, project }: Endpoint): Lack | null;
/** Microsoft Entra's tokens are JSON Web Tokens, and Azure's keys are not. */
export declare function isEntraToken(key: string): boolean;
/** The key, unless it is a cloud's token that the next run will not have. */
export declare function lastingKey({ provider, key }: Endpoint): string | undefined;
export declare function isAzure({ hostname, searchParams }: URL): boolean;
export declare function originOf(url: string): string;
export {};
