import { SetupError } from '../settings/setup-error.js';
import { gitTree } from './git-tree.js';
import { GitError } from './git.js';
import { openStore, type Store } from './store.js';
import type { Tree } from './tree.js';

const MAX_FILES = 50_000;

/** The files of a folder that need not be a repository, without those that its `.gitignore` names. Null has none. */
export async function openFolderTree(folder: string | null): Promise<{ tree: Tree; close(): void }> {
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
