// The form in which the state is kept in a comment: compressed, encrypted and authenticated.
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { clipMiddle } from '../../core/text/clip.js';
import { type Cache, NO_CACHE } from '../review/cache.js';
import type { SavedIssue } from '../review/decisions.js';
import { NO_STATE, type State, stateFromJson, stateToJson, withDecisions } from '../review/state.js';

const SEALED = '3.sealed.';
const ANY_SEALED = /^[123]\.sealed\.(.*)$/;
/** Earlier releases stored the waivers unsealed when they had no key. */
const UNSEALED = /^1\.plain\.(.*)$/;
const [NONCE_BYTES, TAG_BYTES] = [12, 16];
// Half of a comment.
const MAX_STORED_CHARACTERS = 30_000;
const MAX_STATE_BYTES = 4_000_000;

/** The key opens a state only for the pull request and the gate that wrote it. */
export function stateKey(secret: string, place: { repositoryId: string; number: number; gateId: string }): Buffer {
  const info = JSON.stringify([place.repositoryId, place.number, place.gateId]);
  return Buffer.from(hkdfSync('sha256', secret, 'issuegate state 1', info, 32));
}

function without(...entries: (keyof Cache)[]): (state: State) => State {
  const removed = Object.fromEntries(entries.map((entry) => [entry, null]));
  return (state) => ({ ...state, cache: { ...state.cache, ...removed } });
}

/** Applied in order until the state fits. The commit status also holds the failure and the waivers. */
const SHRINKING: ((state: State) => State)[] = [
  without('repaired'),
  (state) => withShorterIssues(state, 4000),
  without('proved'),
  without('measured'),
  without('compared'),
  (state) => ({ ...state, cache: { ...NO_CACHE, history: state.cache.history } }),
  (state) => withShorterIssues(state, 200),
  (state) => withDecisions({ ...state, cache: NO_CACHE }, { specLists: [], heldScope: null }),
  (state) => withDecisions(state, { earlierFindings: null, openRegressions: [] }),
  () => NO_STATE,
];

/** `shrunk` says that something was left out which the next run must find again. */
export function sealState(state: State, key: Buffer): { sealed: string; shrunk: boolean } {
  const whole = sealIfItFits(state, key);
  if (whole !== null) return { sealed: whole, shrunk: false };
  // A large suite's results on the base often do not fit. That costs only the time to run it again.
  const lighter = without('onBase')(state);
  let smaller = lighter;
  for (const shrink of SHRINKING) {
    const sealed = sealIfItFits(smaller, key);
    if (sealed !== null) return { sealed, shrunk: smaller !== lighter };
    smaller = shrink(smaller);
  }
  return { sealed: seal(stateToJson(smaller), key), shrunk: true };
}

function sealIfItFits(state: State, key: Buffer): string | null {
  const json = stateToJson(state);
  const sealed = Buffer.byteLength(json) <= MAX_STATE_BYTES ? seal(json, key) : null;
  return sealed !== null && sealed.length <= MAX_STORED_CHARACTERS ? sealed : null;
}

/**
 * Null for a state that was altered, or written with another key or by a later release.
 * An unsealed state counts only if there is no key and its comment is `authentic`.
 */
export function openState(stored: string, key: Buffer | null, authentic: boolean): State | null {
  const [, payload] = (key ? ANY_SEALED : UNSEALED).exec(stored) ?? [];
  if (payload === undefined || (!key && !authentic)) return null;
  const bytes = Buffer.from(payload, 'base64');
  try {
    return stateFromJson(key ? inflate(decrypt(bytes, key)) : `{"ledger":${inflate(bytes)}}`);
  } catch {
    return null;
  }
}

function withShorterIssues(state: State, limit: number): State {
  const shorten = ({ issue, ...saved }: SavedIssue): SavedIssue => ({
    ...saved,
    issue: {
      ...issue,
      body: clipMiddle(issue.body, limit),
      items: issue.items?.map(({ id, text }) => ({ id, text: clipMiddle(text, limit / 10) })),
      amendments: issue.amendments.map((amendment) => ({ ...amendment, text: clipMiddle(amendment.text, limit) })),
    },
  });
  const { heldScope } = state.decisions;
  return withDecisions(state, { heldScope: heldScope && { ...heldScope, issues: heldScope.issues.map(shorten) } });
}

function inflate(bytes: Buffer): string {
  return inflateRawSync(bytes, { maxOutputLength: MAX_STATE_BYTES }).toString();
}

function seal(json: string, key: Buffer): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, nonce);
  const encrypted = [cipher.update(deflateRawSync(json)), cipher.final()];
  return SEALED + Buffer.concat([nonce, ...encrypted, cipher.getAuthTag()]).toString('base64');
}

function decrypt(bytes: Buffer, key: Buffer): Buffer {
  const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
}
