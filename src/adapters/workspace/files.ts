import {
  chmodSync,
  type Dirent,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, relative } from 'node:path';
import { onExit } from 'signal-exit';

// A pull request decides what is a symlink, so nothing here follows one.

export function isWithin(path: string, directory: string): boolean {
  return !/^\.\.(?:\/|$)/.test(relative(directory, path));
}

/** What is at `path` under `root`; null when it is absent, outside, or behind a symlink. */
export function statInside(root: string, path: string): Stats | null {
  const place = join(root, path);
  if (!isWithin(place, root)) return null;
  try {
    return realpathSync(dirname(place)) === dirname(place) ? lstatSync(place) : null;
  } catch {
    return null;
  }
}

export function writeInside(root: string, path: string, text: string): void {
  const parts = path.split('/').filter((part) => part !== '.');
  if (parts.some((part) => part === '' || part === '..')) throw new Error(`${path} is not a path in the repository`);
  let directory = root;
  for (const part of parts.slice(0, -1)) {
    directory = join(directory, part);
    const found = lstatSync(directory, { throwIfNoEntry: false });
    if (!found) mkdirSync(directory);
    else if (!found.isDirectory()) throw new Error(`${path} lies behind a symlink or a file`);
  }
  const replaced = statInside(root, path);
  rmSync(join(root, path), { force: true });
  writeFileSync(join(root, path), text, { flag: 'wx', mode: replaced?.isFile() ? replaced.mode : 0o644 });
}

/** Everything under `root`, parents first. A folder is entered only if `enter` agrees. */
export function* walk(root: string, enter: (path: string) => boolean, under = ''): Generator<[string, Dirent]> {
  for (const entry of readdirSync(join(root, under), { withFileTypes: true })) {
    const path = under ? `${under}/${entry.name}` : entry.name;
    yield [path, entry];
    if (entry.isDirectory() && enter(path)) yield* walk(root, enter, path);
  }
}

/** For `walk` in a scratch copy: a test may leave a folder that even its owner cannot list or empty. */
export function unlock(directory: string): boolean {
  const found = lstatSync(directory, { throwIfNoEntry: false });
  if (found && (found.mode & 0o700) !== 0o700) chmodSync(directory, found.mode | 0o700);
  return found !== undefined;
}

/** The names in a folder that may not exist or may not be ours to read. */
export function folderEntries(directory: string): string[] {
  try {
    return readdirSync(directory);
  } catch {
    return [];
  }
}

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

export function removeTree(path: string): void {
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

export function searchPath(env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? '').split(delimiter).filter((directory) => isAbsolute(directory));
}
