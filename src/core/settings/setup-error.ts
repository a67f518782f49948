import { isUtf8 } from 'node:buffer';
import type { Fault } from '../result/causes.js';

/** A fault that no retry cures. Its message names the setting or argument and says what to do; the process exits 2. */
export class SetupError extends Error {
  override name = 'SetupError';

  get fault(): Fault {
    return { cause: 'setup', reason: this.message, remedy: 'Correct the set-up and run again.' };
  }
}

export function notUtf8(name: string): SetupError {
  return new SetupError(`${name} is not UTF-8 text. Save it as UTF-8 and run again.`);
}

/** UTF-16 without its mark passes for UTF-8, but for its zero bytes. */
export function decodeText(name: string, bytes: Uint8Array): string {
  if (!isUtf8(bytes) || bytes.includes(0)) throw notUtf8(name);
  return new TextDecoder().decode(bytes);
}
