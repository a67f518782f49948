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

// A pull request can make any path a symlink, so nothing here follows one.

export function isWithin(path: string, directory: string): boolean {
  return !/^\.\.(?:\/|$)/.test(relative(directory, path));
}

/** The file information for `path` under `root`. Null if it is missing, outside `root`, or behind a symlink. */
export function statInside(root: string, path: string): Stats | null {
  const fullPath = join(root, path);
  if (!isWithin(fullPath, root)) return null;
  try {
    return realpathSync(dirname(fullPath)) === dirname(fullPath) ? lstatSync(fullPath) : null;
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
    else if (!found.isDirectory())
      throw new Error(`${path} cannot be written, because one of its parent folders is a symlink or a file`);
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

/**
 * Gives the owner full access to a folder, and returns whether it exists. A test may leave a folder that cannot be
 * listed or emptied.
 */
export function ensureOwnerAccess(directory: string): boolean {
  const found = lstatSync(directory, { throwIfNoEntry: false });
  if (found && (found.mode & 0o700) !== 0o700) chmodSync(directory, found.mode | 0o700);
  return found !== undefined;
}

/** The names in a folder, or none if it is missing or unreadable. */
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

/** A private directory that is deleted by `remove`, or when the process exits or is ended by a signal. */
export function temporaryDirectory(purpose: string): TemporaryDirectory {
  const path = realpathSync(mkdtempSync(join(tmpdir(), `issuegate-${purpose}-`)));
  const removeExitHandler = onExit(() => removeTree(path));
  return {
    path,
    remove() {
      removeExitHandler();
      removeTree(path);
    },
  };
}

export function removeTree(path: string): void {
  const remove = () => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    // Some tools leave read-only directories, such as Go's module cache.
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

export function pathDirectories(env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? '').split(delimiter).filter((directory) => isAbsolute(directory));
}
