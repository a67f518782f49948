import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { ledgerSchema } from '../gate/ledger.js';
import { NO_STATE, SHRINKING, type State, stateSchema } from '../gate/state.js';
import { storedIn } from './comment.js';
import type { Comment } from './pull-request.js';

const SEALED = '1.sealed.';
const PLAIN = '1.plain.';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];
// Half of a comment.
const MAX_STORED_CHARACTERS = 30_000;
const MAX_STATE_BYTES = 4_000_000;

/** Only the pull request and the gate that wrote a state can open it. */
export function stateKey(secret: string, place: { repositoryId: string; number: number; gateId: string }): Buffer {
  const info = JSON.stringify([place.repositoryId, place.number, place.gateId]);
  return Buffer.from(hkdfSync('sha256', secret, 'issuegate state 1', info, 32));
}

/** With a key, all of it, encrypted and authenticated. Without, the ledger alone. */
export function writeState(state: State, key: Buffer | null): { stored: string; shrunk: boolean } {
  let smaller = state;
  for (const shrink of SHRINKING) {
    const stored = encode(smaller, key);
    if (stored !== null) return { stored, shrunk: smaller !== state };
    smaller = shrink(smaller);
  }
  return { stored: encode(smaller, key) ?? PLAIN, shrunk: true };
}

function encode(state: State, key: Buffer | null): string | null {
  const json = Buffer.from(JSON.stringify(key ? state : state.ledger));
  if (json.length > MAX_STATE_BYTES) return null;
  const packed = deflateRawSync(json);
  const stored = key ? SEALED + seal(packed, key).toString('base64') : PLAIN + packed.toString('base64');
  return stored.length <= MAX_STORED_CHARACTERS ? stored : null;
}

/** Null for a state that was altered, or written with another key or by another release. */
export function readState(comment: Comment | null, key: Buffer | null): State | null {
  const stored = storedIn(comment);
  if (!comment || stored === null) return NO_STATE;
  const prefix = key ? SEALED : PLAIN;
  if (!stored.startsWith(prefix)) return null;
  const bytes = Buffer.from(stored.slice(prefix.length), 'base64');
  try {
    if (key) return stateSchema.parse(unpack(unseal(bytes, key)));
    // Nothing signs a plain ledger, so it counts only if nobody else has touched the comment since.
    const untouched = !comment.edited || comment.editor === comment.author;
    return untouched ? { ...NO_STATE, ledger: ledgerSchema.parse(unpack(bytes)) } : null;
  } catch {
    return null;
  }
}

function unpack(bytes: Buffer): unknown {
  return JSON.parse(inflateRawSync(bytes, { maxOutputLength: MAX_STATE_BYTES }).toString());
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
