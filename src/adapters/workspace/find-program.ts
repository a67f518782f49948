import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin, pathDirectories } from './files.js';

/**
 * Finds a program on PATH, ignoring folders in the checkout. The program runs outside the sandbox, so the change must
 * not supply it.
 */
export function findProgram(name: string, env: NodeJS.ProcessEnv, checkout: string | null): string | undefined {
  return pathDirectories(env)
    .filter((directory) => checkout === null || !isWithin(directory, checkout))
    .map((directory) => join(directory, name))
    .find((path) => existsSync(path));
}
