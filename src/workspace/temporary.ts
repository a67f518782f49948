import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

export interface TemporaryDirectory {
  path: string;
  remove(): void;
}

/** A private directory that goes away on `remove`, or when the process ends, by a signal too. */
export function temporaryDirectory(purpose: string): TemporaryDirectory {
  const path = realpathSync(mkdtempSync(join(tmpdir(), `issuegate-${purpose}-`)));
  const forget = onExit(() => removeTree(path));
  return {
    path,
    remove() {
      forget();
      removeTree(path);
    },
  };
}

function removeTree(path: string): void {
  const remove = () => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    // Go's module cache, for one, leaves directories that their owner may not write.
    makeWritable(path);
    remove();
  }
}

function makeWritable(directory: string): void {
  chmodSync(directory, 0o700);
  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(directory, entry.name));
  }
}
