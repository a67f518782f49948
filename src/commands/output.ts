import { WriteStream } from 'node:tty';
import { logSafe } from '../text/log.js';

export function printJson(value: unknown): void {
  // The Actions runner obeys "##[" anywhere in a line; escaped, it is still the same JSON.
  process.stdout.write(`${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`);
}

/** Goes to standard error, so that standard output holds the result alone. */
export function progress(message: string): void {
  process.stderr.write(`${logSafe(message)}\n`);
}

/** Honours NO_COLOR and FORCE_COLOR. */
export function wantsColour(): boolean {
  return (process.stdout.isTTY || 'FORCE_COLOR' in process.env) && WriteStream.prototype.hasColors();
}
