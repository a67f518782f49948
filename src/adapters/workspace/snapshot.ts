import { existsSync, realpathSync } from 'node:fs';
import { copyFile, stat, utimes } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { SetupError } from '../../core/settings/setup-error.js';
import { gitTree } from './git-tree.js';
import { checkoutFiles, git, gitBytes, GitError, gitPath, openStore, type Store } from './git.js';
import { checkoutOfOtherUser } from './ownership.js';
import { usuallyHoldsSecrets } from './secret-files.js';
import type { Tree } from './tree.js';

const SETTINGS = "'core.splitIndex=false' 'core.hooksPath=/dev/null' 'core.safecrlf=false'";
const LIST_UNTRACKED = ['ls-files', '--others', '--exclude-standard', '-z'];
const ADD_LISTED = ['update-index', '--add', '-z', '--stdin'];

/**
 * Stages the working tree into a copy of the index, and writes the new objects to `store`.
 * Returns the tree's id, and the untracked files that were left out because they usually hold secrets.
 */
export async function snapshot(
  root: string,
  store: Store,
  leaveOut: string[],
  signal?: AbortSignal,
): Promise<{ id: string; withheld: string[] }> {
  const env = {
    GIT_INDEX_FILE: await copyIndex(root, store),
    GIT_OBJECT_DIRECTORY: join(store.path, 'objects'),
    GIT_CONFIG_PARAMETERS: [SETTINGS, ...(await disabledFilters(root))].join(' '),
  };
  const options = { cwd: root, env, signal };
  const excluded = leaveOut
    .filter((path) => existsSync(path))
    .map((path) => Buffer.from(relative(root, realpathSync(path)).replaceAll(sep, '/')).toString('latin1'));
  const untracked = pathsIn(await gitBytes(LIST_UNTRACKED, options)).filter(
    (path) => !excluded.some((own) => `${path}/`.startsWith(`${own}/`)),
  );

  await git(['add', '--update'], options);
  await git(ADD_LISTED, { ...options, input: listOf(untracked.filter((path) => !usuallyHoldsSecrets(path))) });
  return { id: await git(['write-tree'], options), withheld: untracked.filter(usuallyHoldsSecrets).map(toUtf8) };
}

/** Paths are kept as Latin-1, which preserves every byte of a name that is not UTF-8. */
function pathsIn(listing: Buffer): string[] {
  // A trailing slash marks another repository inside this one.
  return listing
    .toString('latin1')
    .split('\0')
    .filter((path) => path && !path.endsWith('/'));
}

const listOf = (paths: string[]) => Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
const toUtf8 = (path: string) => Buffer.from(path, 'latin1').toString();

/** Settings that turn off the filter programs in another user's `.git/config`, which `git add` would run as us. */
async function disabledFilters(root: string): Promise<string[]> {
  if (checkoutOfOtherUser(root)?.ownsConfig !== false) return [];
  const keys = await git(['config', '--show-scope', '--name-only', '--get-regexp', '^filter[.]'], {
    cwd: root,
    allow: [1],
  });
  return [...keys.matchAll(/^(?:local|worktree)\t([^\n]*)/gm)].map(
    ([, key = '']) => `'${key.replaceAll("'", "'\\''")}'=''`,
  );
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

/**
 * A tree of the files in a folder that need not be a repository, or an empty tree for null. It leaves out the files
 * that `.gitignore` names, and the untracked files that usually hold secrets, which `withheld` lists.
 */
export async function openFolderTree(
  folder: string | null,
): Promise<{ tree: Tree; withheld: string[]; close: () => void }> {
  const store = await openStore('');
  try {
    const env = { GIT_INDEX_FILE: store.newIndex() };
    const withheld = folder === null ? [] : await stageFolder(store, folder, env);
    return { tree: gitTree(store, await store.git(['write-tree'], { env })), withheld, close: () => store.close() };
  } catch (error) {
    store.close();
    if (!(error instanceof GitError)) throw error;
    throw new SetupError(`The files in ${folder} cannot be copied (${error.message}). Run this in another folder.`);
  }
}

/** Returns the files that it withheld. */
async function stageFolder(store: Store, folder: string, env: Record<string, string>): Promise<string[]> {
  const options = { cwd: folder, env: { ...env, GIT_WORK_TREE: folder } };
  const paths = pathsIn(await store.bytes(LIST_UNTRACKED, options));
  if (paths.length > MAX_FILES)
    throw new SetupError(`${folder} holds over 50,000 files. Run this in a smaller folder, or add a .gitignore.`);
  const tracked = new Set(paths.some(usuallyHoldsSecrets) ? await checkoutFiles(folder) : []);
  const isWithheld = (path: string) => usuallyHoldsSecrets(path) && !tracked.has(toUtf8(path));
  await store.git(ADD_LISTED, { ...options, input: listOf(paths.filter((path) => !isWithheld(path))) });
  return paths.filter(isWithheld).map(toUtf8);
}
