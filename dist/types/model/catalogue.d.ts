import type { Settings } from '../settings.js';
/** USD per million tokens. */
export interface Price {
    input: number;
    output: number;
    cacheWrite: number;
    cacheRead: number;
}
export declare const DEFAULT_MODEL = "claude-sonnet-5-6";
export declare const CHEAP_MODEL = "claude-haiku-5-5";
export declare function isListed(model: string | undefined): boolean;
/** The price of one call, or null when none is known. */
export type Tariff = (model: string, inputTokens: number) => Price | null;
/** A `price` that names no model is the main model's, and the critic's only if that has no list price. */
export declare function tariff(given: Settings['price'], role: 'main' | 'critic'): Tariff;
/** Tokens of context. An unknown model's is a guess, which its first overflow corrects. */
export declare function usualWindow(model: string): number;
