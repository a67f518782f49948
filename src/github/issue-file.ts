import { readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, posix } from 'node:path';
import { type Issue, issueFromFile } from '../issue/issue.js';
import { SetupError } from '../settings/setup-error.js';
import type { Tree } from '../workspace/tree.js';

const MAX_FILE_BYTES = 1_000_000;

/**
 * From the base commit, where the pull request cannot have changed it; else from `directory`, for a file that an
 * earlier step wrote. `directory` is null when the name came from a config file.
 */
export async function loadIssueFile(name: string, base: Tree, directory: string | null): Promise<Issue> {
  const committed = isAbsolute(name) ? null : await base.read(posix.normalize(name));
  if (committed?.kind === 'text') return issueFromFile(name, committed.text);
  const text = directory === null ? null : await readPlainFile(name, directory).catch(() => null);
  if (text !== null) return issueFromFile(name, text);
  throw new SetupError(`Setting issue: "${name}" is no issue and no text file under 1 MB. Give #N, a URL or a file.`);
}

async function readPlainFile(name: string, directory: string): Promise<string | null> {
  const path = isAbsolute(name) ? await realpath(name) : join(await realpath(directory), name);
  // A checked-out pull request could have put a symbolic link there.
  if ((await realpath(path)) !== path || (isAbsolute(name) && name.startsWith(directory) && path !== name)) return null;
  const stats = await stat(path);
  return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFile(path, 'utf8') : null;
}
