import {
  chmodSync,
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';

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
export function namesIn(directory: string): string[] {
  try {
    return readdirSync(directory);
  } catch {
    return [];
  }
}
