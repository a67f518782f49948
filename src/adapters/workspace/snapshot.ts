import { existsSync, realpathSync } from 'node:fs';
import { copyFile, stat, utimes } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { SetupError } from '../../core/settings/setup-error.js';
import { gitTree } from './git-tree.js';
import { git, gitBytes, GitError, gitPath, openStore, type Store } from './git.js';
import type { Tree } from './tree.js';

const SETTINGS = "'core.splitIndex=false' 'core.hooksPath=/dev/null' 'core.safecrlf=false'";

/** Stages the working tree into a copy of the index, with the new objects going to `store`. Gives the tree's id. */
export async function snapshot(root: string, store: Store, leaveOut: string[], signal?: AbortSignal): Promise<string> {
  const env = {
    GIT_INDEX_FILE: await copyIndex(root, store),
    GIT_OBJECT_DIRECTORY: join(store.path, 'objects'),
    GIT_CONFIG_PARAMETERS: SETTINGS,
  };
  const options = { cwd: root, env, signal };
  // Latin-1 keeps every byte of a name that is not UTF-8.
  const untracked = (await gitBytes(['ls-files', '--others', '--exclude-standard', '-z'], options)).toString('latin1');
  const ours = leaveOut
    .filter((path) => existsSync(path))
    .map((path) => Buffer.from(relative(root, realpathSync(path)).replaceAll(sep, '/')).toString('latin1'));
  // A trailing slash marks another repository inside this one.
  const wanted = untracked
    .split('\0')
    .filter((path) => path && !path.endsWith('/') && !ours.some((own) => `${path}/`.startsWith(`${own}/`)));

  await git(['add', '--update'], options);
  const input = Buffer.from(wanted.map((path) => `${path}\0`).join(''), 'latin1');
  await git(['update-index', '--add', '-z', '--stdin'], { ...options, input });
  return git(['write-tree'], options);
}

async function copyIndex(root: string, store: Store): Promise<string> {
  const [index, copy] = [await gitPath(root, 'index'), store.newIndex()];
  if (!existsSync(index)) return copy;
  // Git trusts a file's timestamp only if it is older than the index, so the copy keeps its age.
  const { atime, mtime } = await stat(index);
  await copyFile(index, copy);
  await utimes(copy, atime, mtime);
  return copy;
}

const MAX_FILES = 50_000;

/** The files of a folder that need not be a repository, without those that its `.gitignore` names. Null has none. */
export async function openFolderTree(folder: string | null): Promise<{ tree: Tree; close: () => void }> {
  const store = await openStore('');
  try {
    const env = { GIT_INDEX_FILE: store.newIndex() };
    if (folder !== null) await stage(store, { cwd: folder, env: { ...env, GIT_WORK_TREE: folder } });
    return { tree: gitTree(store, await store.git(['write-tree'], { env })), close: () => store.close() };
  } catch (error) {
    store.close();
    if (!(error instanceof GitError)) throw error;
    throw new SetupError(`The files in ${folder} cannot be copied (${error.message}). Run this in another folder.`);
  }
}

async function stage(store: Store, options: { cwd: string; env: Record<string, string> }): Promise<void> {
  const listing = await store.git(['ls-files', '-z', '--others', '--exclude-standard'], options);
  if (listing.split('\0').length > MAX_FILES)
    throw new SetupError(`${options.cwd} holds over 50,000 files. Run this in a smaller folder, or add a .gitignore.`);
  await store.git(['add', '--all'], options);
}
