// An app may write to its own files, such as a SQLite database. Restoring them is much cheaper than building again.
import { constants, copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { statInside } from '../files.js';
import { alteredPaths, type FileStamps, isBuildCache, listCopy, removeLeftovers, type ScratchCopy } from './copy.js';

const MAX_FILE_BYTES = 20_000_000;
/** Too many files to copy, and an app has no reason to change them. */
const NOT_KEPT = /(?:^|\/)(?:node_modules|site-packages|\.git)\/|^(?!tree\/)/;

export function backUp(copy: ScratchCopy, listing: FileStamps, folder: string): void {
  for (const path of listing.keys()) {
    const found = NOT_KEPT.test(path) || isBuildCache(path) ? null : statInside(copy.directory, path);
    if (!found?.isFile() || found.size > MAX_FILE_BYTES) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    copyFileSync(join(copy.directory, path), join(folder, path), constants.COPYFILE_FICLONE);
  }
}

/** Puts the copy back as it was listed, and returns its new listing. Null if that is not possible. */
export function restore(copy: ScratchCopy, listing: FileStamps, folder: string): FileStamps | null {
  const after = listCopy(copy);
  if (!removeLeftovers(copy, listing, after)) return null;
  const altered = alteredPaths(listing, after).filter((path) => !isBuildCache(path));
  for (const path of altered) {
    const parent = statInside(copy.directory, dirname(path));
    if (!parent?.isDirectory() || !statInside(folder, path)?.isFile()) return null;
    const target = join(copy.directory, path);
    rmSync(target, { recursive: true, force: true });
    copyFileSync(join(folder, path), target, constants.COPYFILE_EXCL);
  }
  return altered.length > 0 ? listCopy(copy) : listing;
}
