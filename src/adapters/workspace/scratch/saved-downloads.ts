// Keeps what setup downloaded, for a later run. Commands only ever see a copy of it.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { removeTree } from '../files.js';

/** A runner's folders that hold downloads. */
const FOLDERS = ['downloads', 'home'];
/** Names the tree whose setup filled the folders. It is written last, so it also says that they are whole. */
const SOURCE = 'issuegate-source';

const savedFolder = (cache: string, name: string) => join(cache, `issuegate-${name}`);

/** Copies the saved folders into the runner's. Returns the id of the tree that they came from, or null. */
export async function restoreDownloads(cache: string, runner: string): Promise<string | null> {
  if (!existsSync(join(cache, SOURCE))) return null;
  for (const name of FOLDERS) await execa('cp', ['-RPp', '--', `${savedFolder(cache, name)}/.`, join(runner, name)]);
  return readFileSync(join(cache, SOURCE), 'utf8');
}

export async function saveDownloads(cache: string, runner: string, treeId: string): Promise<void> {
  mkdirSync(cache, { recursive: true });
  rmSync(join(cache, SOURCE), { force: true });
  for (const name of FOLDERS) {
    removeTree(savedFolder(cache, name));
    await execa('cp', ['-RPp', '--', join(runner, name), savedFolder(cache, name)]);
  }
  writeFileSync(join(cache, SOURCE), treeId);
}
