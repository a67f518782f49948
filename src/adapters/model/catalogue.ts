import type { Settings } from '../../core/settings/settings.js';

/** USD per million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheWrite: number;
  cacheRead: number;
}

export const DEFAULT_MODEL = 'claude-sonnet-5-6';
export const CHEAP_MODEL = 'claude-haiku-5-5';

const listed = (input: number, output: number, cacheRead: number): Price => ({
  input,
  output,
  cacheRead,
  cacheWrite: input * 1.25,
});

// Anthropic's list prices on 2026-12-25, with the five-minute cache.
const PRICES = new Map([
  ['claude-sonnet-5-6', listed(2, 10, 0.1)],
  ['claude-sonnet-5-5', listed(2, 10, 0.1)],
  ['claude-sonnet-5', listed(2, 10, 0.2)],
  ['claude-sonnet-4-6', listed(3, 15, 0.3)],
  ['claude-opus-5-6', listed(4, 20, 0.2)],
  ['claude-opus-5-5', listed(4, 20, 0.2)],
  ['claude-opus-5', listed(5, 25, 0.5)],
  ['claude-opus-4-8', listed(5, 25, 0.5)],
  ['claude-opus-4-7', listed(5, 25, 0.5)],
  ['claude-opus-4-6', listed(5, 25, 0.5)],
  ['claude-fable-5-2', listed(8, 40, 0.2)],
  ['claude-fable-5-1', listed(10, 50, 0.25)],
  ['claude-fable-5', listed(10, 50, 1)],
  ['claude-haiku-5-5', listed(0.1, 0.5, 0.01)],
  ['claude-haiku-4-5', listed(1, 5, 0.1)],
]);
const LONG_PROMPT_TOKENS = 100_000;
const LONG_PROMPT_PRICES = new Map([['claude-haiku-5-5', listed(0.5, 2.5, 0.05)]]);

// Outside its global endpoint, Bedrock and Vertex AI charge this much more.
const REGIONAL = 1.1;
const BEDROCK_PREFIX = /^(?:arn:[^/]*\/)?(?:([a-z-]+)\.)?anthropic\./;

/** A model's id without a cloud's prefix, a date or a version. */
export function listedName(model: string): string {
  return model.replace(BEDROCK_PREFIX, '').replace(/(?:[-@]\d{8})?(?:-v\d(?::\d)?)?$/, '');
}

export function isListed(model: string | undefined): boolean {
  return PRICES.has(listedName(model ?? ''));
}

/** The price of one call, or null when none is known. */
export type PriceLookup = (model: string, inputTokens: number) => Price | null;

/** A `price` without a model name applies to the main model. It applies to the critic only if that has no list price. */
export function priceLookup(given: Settings['price'], role: 'main' | 'critic', vertexRegion = 'global'): PriceLookup {
  const givenFor = (model: string | null): Price | undefined => {
    const price = given.findLast((entry) => entry.model === model);
    return price && { input: price.input, output: price.output, cacheRead: price.input, cacheWrite: price.input };
  };
  return (model, inputTokens) => {
    const id = listedName(model);
    const bedrock = BEDROCK_PREFIX.exec(model);
    const isGlobal = (bedrock ? bedrock[1] : vertexRegion) === 'global';
    const usual = (inputTokens > LONG_PROMPT_TOKENS ? LONG_PROMPT_PRICES.get(id) : undefined) ?? PRICES.get(id);
    const list =
      usual && !isGlobal ? listed(usual.input * REGIONAL, usual.output * REGIONAL, usual.cacheRead * REGIONAL) : usual;
    return givenFor(model) ?? (role === 'main' ? (givenFor(null) ?? list) : (list ?? givenFor(null))) ?? null;
  };
}

/** Tokens of context. For an unknown model this is a guess, which the first overflow corrects. */
export function defaultContextSize(model: string): number {
  const id = listedName(model);
  if (id === 'claude-haiku-4-5') return 200_000;
  return PRICES.has(id) ? 1_000_000 : 131_072;
}
