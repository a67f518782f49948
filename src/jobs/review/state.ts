import { z } from 'zod';
import { type Cache, CACHE_VERSION, cacheSchema, NO_CACHE } from './cache.js';
import { type Decisions, decisionsSchema, NO_DECISIONS } from './decisions.js';
import { fromVersion1, fromVersion2 } from './migrations.js';

const VERSION = 3;

/** What one run leaves for the next. */
export interface State {
  decisions: Decisions;
  cache: Cache;
}

export const NO_STATE: State = { decisions: NO_DECISIONS, cache: NO_CACHE };

export function withDecisions(state: State, changed: Partial<Decisions>): State {
  return { ...state, decisions: { ...state.decisions, ...changed } };
}

const storedSchema = z.object({
  version: z.literal(VERSION),
  decisions: decisionsSchema,
  cache: cacheSchema
    .extend({ version: z.literal(CACHE_VERSION) })
    .nullable()
    .catch(null),
});

export function stateToJson({ decisions, cache }: State): string {
  return JSON.stringify({ version: VERSION, decisions, cache: { version: CACHE_VERSION, ...cache } });
}

/** Opens the state of this or any earlier release. Null for anything else. */
export function stateFromJson(json: string): State | null {
  try {
    let stored = z.record(z.string(), z.unknown()).parse(JSON.parse(json));
    if ('ledger' in stored) stored = fromVersion1(stored);
    if (stored.version === 2) stored = fromVersion2(stored);
    const { decisions, cache } = storedSchema.parse(stored);
    return { decisions, cache: cacheSchema.parse(cache ?? {}) };
  } catch {
    return null;
  }
}
