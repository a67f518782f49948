import type { CopyFolders } from './installed.js';
import { existsSync, lstatSync, mkdirSync, rmSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { statInside, temporaryDirectory, ensureOwnerAccess, walk } from '../files.js';
import { NO_REPOSITORY, git } from '../git.js';
import { STACK_NEEDS, neededByStacks } from '../sandbox/sandbox.js';
import type { Tree } from '../tree.js';

export interface ScratchCopy extends CopyFolders {
  remove(): void;
}

/** Every path under a folder, with a stamp that changes whenever the file is written. */
export type FileStamps = Map<string, string>;

/** The stamp of a file whose name is not UTF-8, and so cannot be opened by a string path. */
const NOT_UTF8 = '?';

export async function makeCopy(tree: Tree, tag: string): Promise<ScratchCopy> {
  const directory = temporaryDirectory('scratch');
  const { path } = directory;
  const copy = {
    directory: path,
    tree: join(path, 'tree'),
    home: join(path, 'home'),
    temporary: join(path, 'temporary'),
    remove: () => directory.remove(),
  };
  try {
    for (const folder of [copy.tree, copy.home]) mkdirSync(folder);
    await tree.exportTo(copy.tree);
    await commitAll(copy.tree, tag);
    return copy;
  } catch (error) {
    copy.remove();
    throw error;
  }
}

/**
 * Makes the copy a repository with one tagged commit, for builds that ask git for a version or a file list. It has no
 * history, remote, hook or login.
 */
async function commitAll(directory: string, tag: string): Promise<void> {
  const stamp = { NAME: 'issuegate', EMAIL: 'issuegate@localhost', DATE: '2000-01-01T00:00:00Z' };
  const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries(stamp).map(([key, value]) => [`GIT_${role}_${key}`, value] as const),
  );
  const env = {
    ...NO_REPOSITORY,
    ...Object.fromEntries(identity),
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_PARAMETERS: `'core.compression=0' 'core.bigFileThreshold=1' 'core.safecrlf=false' 'maintenance.auto=false'`,
  };
  for (const args of [
    ['init', '--quiet', '--template=', '--initial-branch=main'],
    ['add', '--all', '--force'],
    ['commit', '--quiet', '--allow-empty', '--message=Scratch copy'],
    ['tag', '--annotate', '--message=Scratch copy', '--', tag],
  ]) {
    // Few builds need the repository, so continue if git refuses a file, for example over its declared encoding.
    await git(args, { cwd: directory, env, allow: [1, 128] });
  }
}

/** The checkout's nearest tag, from which some builds take their version. */
export async function versionTag(checkout: string | null): Promise<string> {
  const hasHistory = checkout !== null && existsSync(join(checkout, '.git'));
  const args = ['describe', '--tags', '--abbrev=0', '--match=*[0-9].[0-9]*'];
  return (
    (hasHistory &&
      (await git(args, { cwd: checkout, env: { ...NO_REPOSITORY, GIT_ALLOW_PROTOCOL: '' }, allow: [128] }))) ||
    'v0.0.1'
  );
}

const BUILD_CACHES = [
  /^(?:tree\/\.git\/index$|home\/\.cache(?:\/|$))/,
  ...STACK_NEEDS.flatMap(({ buildCache }) => buildCache ?? []),
];

/** Whether a path is a build cache. Changing or adding one does not force a new copy. */
export function isBuildCache(path: string): boolean {
  return BUILD_CACHES.some((pattern) => pattern.test(path));
}

/** Copies tool folders such as `.m2` to another home folder, unless they exist there. */
export async function copyHomes(from: string, to: string): Promise<void> {
  for (const name of neededByStacks('homes').filter(
    (each) => statInside(from, each)?.isDirectory() && !statInside(to, each),
  )) {
    await execa('cp', ['-RPp', '--', join(from, name), join(to, name)]);
  }
}

export function listCopy({ directory }: ScratchCopy): FileStamps {
  const listing: FileStamps = new Map();
  const isListed = (folder: string) =>
    folder !== 'temporary' && folder !== 'backup' && !(folder.startsWith('home/') && isBuildCache(folder));
  for (const [path] of walk(directory, (folder) => isListed(folder) && ensureOwnerAccess(join(directory, folder)))) {
    const found = lstatSync(join(directory, path), { bigint: true, throwIfNoEntry: false });
    if (!found) {
      listing.set(path, NOT_UTF8);
      continue;
    }
    // Use ctime, because a program cannot set it back.
    listing.set(
      path,
      found.isDirectory() ? `${found.mode}` : `${found.mode} ${found.ino} ${found.size} ${found.ctimeNs}`,
    );
  }
  return listing;
}

/** The paths of `before` that have been written or removed since. */
export function alteredPaths(before: FileStamps, after: FileStamps): string[] {
  return [...before.keys()].filter((path) => after.get(path) !== before.get(path));
}

/** Removes the files that a command added. Returns false if some cannot be removed. */
export function removeLeftovers({ directory }: ScratchCopy, before: FileStamps, after: FileStamps): boolean {
  const kept = new Set<string>();
  for (const cached of [...after.keys()].filter(isBuildCache)) {
    for (let path = cached; path !== '.' && !kept.has(path); path = dirname(path)) kept.add(path);
  }
  const leftovers = [...after.keys()].filter((path) => !before.has(path) && !kept.has(path));
  if (leftovers.some((path) => after.get(path) === NOT_UTF8)) return false;
  for (const path of leftovers) rmSync(join(directory, path), { recursive: true, force: true });
  return true;
}

/** The paths of a copy that are inside the repository, relative to its root. */
export function repositoryPaths(paths: Iterable<string>): string[] {
  return [...paths].filter((path) => path.startsWith('tree/')).map((path) => path.slice('tree/'.length));
}
