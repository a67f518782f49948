import { type Env } from '../../core/settings/env.js';
import type { Settings } from '../../core/settings/settings.js';
type Provider = NonNullable<Settings['provider']>;
/** One model's address and credentials. */
export interface Endpoint {
    provider: Provider;
    /** Empty if a cloud provider's address is not configured. */
    url: string;
    /** If undefined, the server must list exactly one model. */
    model: string | undefined;
    effort: Settings['effort'];
    key: string | undefined;
    /** Signs in with no key: to Anthropic by OIDC, or to Bedrock with the AWS credentials in the environment. */
    federated: boolean;
    region: string | undefined;
    project: string | undefined;
}
/** What a client needs besides its endpoint. */
export interface ClientOptions {
    env: Env;
    /** Milliseconds without a byte after which a call counts as hung. */
    idleTimeout: number;
    identityToken?: ((audience: string) => Promise<string>) | undefined;
}
interface Vendor {
    api: 'messages' | 'responses' | 'chat';
    /** The environment variables that are the defaults of `api-key` and `base-url`. */
    key?: string;
    url: string;
    vendorUrl(env: Env): string | undefined;
    model?: string;
}
/** Read before a vendor's own variable, which a coding agent would take for its own key. */
export declare const OWN_KEY = "ISSUEGATE_API_KEY";
export declare const VENDORS: Record<Provider, Vendor>;
export declare function mainEndpoint(settings: Settings, env: Env): Endpoint;
/** The critic takes the main model's credentials only on the same host. */
export declare function criticEndpoint(settings: Settings, env: Env): Endpoint;
export type MissingSetting = 'key' | 'url' | 'region' | 'project';
/** A setting that is required and absent. An OpenAI-compatible server may need no key, so it is tried without one. */
export declare function missingSetting({ provider, url, key, federated, region, project }: Endpoint): MissingSetting | null;
/** Microsoft Entra's tokens are JSON Web Tokens, and Azure's keys are not. */
export declare function isEntraToken(key: string): boolean;
/** The API key, unless it is a short-lived cloud token that will differ in the next run. */
export declare function stableApiKey({ provider, key }: Endpoint): string | undefined;
export declare function isAzure({ hostname, searchParams }: URL): boolean;
export declare function originOf(url: string): string;
export {};
