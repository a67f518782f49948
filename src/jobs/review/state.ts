import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import { clipMiddle } from '../../core/text/clip.js';
import { type Cache, CACHE_VERSION, cacheSchema, NO_CACHE } from './cache.js';
import { type Decisions, decisionsSchema, ledgerSchema, NO_DECISIONS, type Pin } from './decisions.js';

const SEALED = '2.sealed.';
const SEALED_VERSION_1 = '1.sealed.';
const PLAIN = '1.plain.';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];
// Half of a comment.
const MAX_STORED_CHARACTERS = 30_000;
const MAX_STATE_BYTES = 4_000_000;

/** What one run leaves for the next. */
export interface State {
  decisions: Decisions;
  cache: Cache;
}

export const NO_STATE: State = { decisions: NO_DECISIONS, cache: NO_CACHE };

export function withDecisions(state: State, changed: Partial<Decisions>): State {
  return { ...state, decisions: { ...state.decisions, ...changed } };
}

function without(...parts: (keyof Cache)[]): (state: State) => State {
  return (state) => ({ ...state, cache: { ...state.cache, ...Object.fromEntries(parts.map((part) => [part, null])) } });
}

/** Each gives up more than the one before. What protects the gate goes last. */
const SHRINKING: ((state: State) => State)[] = [
  without('repaired'),
  (state) => withShorterPins(state, 4000),
  without('proved'),
  without('measured'),
  without('compared'),
  (state) => ({ ...state, cache: { ...NO_CACHE, history: state.cache.history } }),
  (state) => withShorterPins(state, 200),
  (state) => withDecisions({ ...state, cache: NO_CACHE }, { specLists: [], baseline: null }),
  (state) => withDecisions(state, { ledger: { ...state.decisions.ledger, shown: [] } }),
  () => NO_STATE,
];

const storedSchema = z.object({
  version: z.literal(2),
  decisions: decisionsSchema,
  cache: cacheSchema
    .extend({ version: z.literal(CACHE_VERSION) })
    .nullable()
    .catch(null),
});

export function stateToJson({ decisions, cache }: State): string {
  return JSON.stringify({ version: 2, decisions, cache: { version: CACHE_VERSION, ...cache } });
}

/** Null for anything else. */
export function stateFromJson(json: string): State | null {
  try {
    const { decisions, cache } = storedSchema.parse(JSON.parse(json));
    return { decisions, cache: cacheSchema.parse(cache ?? {}) };
  } catch {
    return null;
  }
}

const version1Schema = z.looseObject({ memory: z.looseObject({}).catch({}) });

function fromVersion1(json: string): State {
  const { ledger, baseline, measurement, memory } = version1Schema.parse(JSON.parse(json));
  return {
    decisions: decisionsSchema.parse({ ledger, baseline, specLists: memory.specs }),
    cache: cacheSchema.parse({ ...memory, measured: measurement }),
  };
}

/** With a key, all of it, encrypted and authenticated. Without, the ledger alone. */
export function writeState(state: State, key: Buffer | null): { stored: string; shrunk: boolean } {
  const whole = encode(state, key);
  if (whole !== null) return { stored: whole, shrunk: false };
  // A large suite's results on the base do not fit, which costs only the time to run it again.
  const lighter = without('onBase')(state);
  let smaller = lighter;
  for (const shrink of SHRINKING) {
    const stored = encode(smaller, key);
    if (stored !== null) return { stored, shrunk: smaller !== lighter };
    smaller = shrink(smaller);
  }
  return { stored: encode(smaller, key) ?? PLAIN, shrunk: true };
}

function encode(state: State, key: Buffer | null): string | null {
  const json = Buffer.from(key ? stateToJson(state) : JSON.stringify(state.decisions.ledger));
  if (json.length > MAX_STATE_BYTES) return null;
  const packed = deflateRawSync(json);
  const stored = key ? SEALED + seal(packed, key).toString('base64') : PLAIN + packed.toString('base64');
  return stored.length <= MAX_STORED_CHARACTERS ? stored : null;
}

/**
 * Null for a state that was altered, or written with another key or by a later release.
 * Nothing signs a plain ledger, so it counts only if it is `untouched` by anyone else.
 */
export function readState(stored: string, key: Buffer | null, untouched: boolean): State | null {
  const [, form, payload = ''] = /^(\d+\.\w+\.)(.*)$/.exec(stored) ?? [];
  const bytes = Buffer.from(payload, 'base64');
  try {
    if (key && form === SEALED) return stateFromJson(unpack(unseal(bytes, key)));
    if (key && form === SEALED_VERSION_1) return fromVersion1(unpack(unseal(bytes, key)));
    if (key || form !== PLAIN || !untouched) return null;
    return withDecisions(NO_STATE, { ledger: ledgerSchema.parse(JSON.parse(unpack(bytes))) });
  } catch {
    return null;
  }
}

/** Only the pull request and the gate that wrote a state can open it. */
export function stateKey(secret: string, place: { repositoryId: string; number: number; gateId: string }): Buffer {
  const info = JSON.stringify([place.repositoryId, place.number, place.gateId]);
  return Buffer.from(hkdfSync('sha256', secret, 'issuegate state 1', info, 32));
}

function withShorterPins(state: State, limit: number): State {
  const shorten = ({ issue, ...pin }: Pin): Pin => ({
    ...pin,
    issue: {
      ...issue,
      body: clipMiddle(issue.body, limit),
      items: issue.items?.map(({ id, text }) => ({ id, text: clipMiddle(text, limit / 10) })),
      amendments: issue.amendments.map((amendment) => ({ ...amendment, text: clipMiddle(amendment.text, limit) })),
    },
  });
  const { baseline } = state.decisions;
  return withDecisions(state, { baseline: baseline && { ...baseline, pins: baseline.pins.map(shorten) } });
}

function unpack(bytes: Buffer): string {
  return inflateRawSync(bytes, { maxOutputLength: MAX_STATE_BYTES }).toString();
}

function seal(bytes: Buffer, key: Buffer): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, nonce);
  return Buffer.concat([nonce, cipher.update(bytes), cipher.final(), cipher.getAuthTag()]);
}

function unseal(bytes: Buffer, key: Buffer): Buffer {
  const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
}
