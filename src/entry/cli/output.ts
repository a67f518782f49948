import { WriteStream } from 'node:tty';
import type { TerminalOptions } from '../../core/render/terminal.js';
import { logSafeJson, logSafe } from '../../core/text/invisible.js';
import { redactor, secretsIn } from '../../core/text/redact.js';

/** For messages that repeat an argument, which may be a key in the wrong place. */
export const withoutSecrets = redactor(secretsIn(process.env));

export function printJson(value: unknown): void {
  process.stdout.write(`${logSafeJson(value, 2)}\n`);
}

/** Goes to standard error, so that standard output holds the result alone. */
export function progress(message: string): void {
  process.stderr.write(`${logSafe(withoutSecrets(message))}\n`);
}

/** A reader that stops early, such as `head`, is not an error. The exit code must still give the result. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
}

/** Honours NO_COLOR and FORCE_COLOR. */
export function terminalOptions(): TerminalOptions {
  const colour = (process.stdout.isTTY || 'FORCE_COLOR' in process.env) && WriteStream.prototype.hasColors();
  return { colour, width: process.stdout.columns || 100 };
}
