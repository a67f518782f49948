import { lstatSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryDirectory, unlock, walk } from '../files.js';
import type { Place } from '../sandbox/sandbox.js';
import type { Tree } from '../tree.js';

export interface Copy extends Place {
  remove(): void;
}

/** Every path under a folder, with a stamp that any write changes. */
export type Stamps = Map<string, string>;

/** The stamp of a name that is listed, but that no string can reach. */
const NOT_UTF8 = '?';

export async function makeCopy(tree: Tree): Promise<Copy> {
  const directory = temporaryDirectory('scratch');
  const { path } = directory;
  const copy = {
    directory: path,
    tree: join(path, 'tree'),
    home: join(path, 'home'),
    remove: () => directory.remove(),
  };
  try {
    for (const folder of [copy.tree, copy.home]) mkdirSync(folder);
    await tree.exportTo(copy.tree);
    return copy;
  } catch (error) {
    copy.remove();
    throw error;
  }
}

export function listCopy({ directory }: Copy): Stamps {
  const listing: Stamps = new Map();
  for (const [path] of walk(directory, (folder) => unlock(join(directory, folder)))) {
    const found = lstatSync(join(directory, path), { bigint: true, throwIfNoEntry: false });
    if (!found) {
      listing.set(path, NOT_UTF8);
      continue;
    }
    // No program can set a file's ctime back.
    listing.set(
      path,
      found.isDirectory() ? `${found.mode}` : `${found.mode} ${found.ino} ${found.size} ${found.ctimeNs}`,
    );
  }
  return listing;
}

/** The paths of `before` that have been written or removed since. */
export function alteredPaths(before: Stamps, after: Stamps): string[] {
  return [...before.keys()].filter((path) => after.get(path) !== before.get(path));
}

/** False when some cannot be removed. */
export function removeLeftovers({ directory }: Copy, before: Stamps, after: Stamps): boolean {
  const leftovers = [...after.keys()].filter((path) => !before.has(path));
  if (leftovers.some((path) => after.get(path) === NOT_UTF8)) return false;
  for (const path of leftovers) rmSync(join(directory, path), { recursive: true, force: true });
  return true;
}

/** Those of a copy's paths that are in the repository, from its root. */
export function inTree(paths: Iterable<string>): string[] {
  return [...paths].filter((path) => path.startsWith('tree/')).map((path) => path.slice('tree/'.length));
}
