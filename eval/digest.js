import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export function digest(value) {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}

/** Covers names and contents. Symbolic links are left out. */
export function digestFolder(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.isSymbolicLink());
  const digests = entries.map((entry) => {
    const path = join(folder, entry.name);
    return `${entry.name} ${entry.isDirectory() ? digestFolder(path) : digest(readFileSync(path, 'base64'))}`;
  });
  return digest(digests.sort());
}
