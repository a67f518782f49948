import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { decodeText, SetupError } from '../core/settings/setup-error.js';

/** A file that the user named with `flag`; `-` is standard input. */
export function readTextFile(path: string, flag: string): string {
  return decodeText(path === '-' ? 'Standard input' : path, readNamedFile(path, flag));
}

export function readNamedFile(path: string, flag: string): Buffer {
  try {
    return readFileSync(path === '-' ? 0 : path);
  } catch (error) {
    const { code, errno = 0 } = error as NodeJS.ErrnoException;
    const why = getSystemErrorMap().get(errno)?.[1] ?? code;
    throw new SetupError(`Cannot read ${path} (${why}). Check the path given to ${flag}.`);
  }
}
