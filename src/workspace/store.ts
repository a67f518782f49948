import { writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { git, gitBytes, type GitOptions } from './git.js';
import { temporaryDirectory } from './temporary.js';

/** Past this, git calls a file binary and we do not read it. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024;

/**
 * A private bare repository. All reading and writing happens here, so the user's repository is never
 * written to, and neither their settings nor a pull request's `.gitattributes` can change what a diff shows.
 */
export interface Store {
  path: string;
  git(args: string[], options?: GitOptions): Promise<string>;
  bytes(args: string[], options?: GitOptions): Promise<Buffer>;
  /** A path for an index that nothing else uses. */
  newIndex(): string;
  close(): void;
}

// A git hook passes these down, and they would point our commands at the user's repository.
export const NO_REPOSITORY = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
  GIT_COMMON_DIR: undefined,
};

/** `anyObjectId` tells SHA-1 from SHA-256. `borrowFrom` is an object directory to read in place. */
export async function openStore(anyObjectId: string, borrowFrom?: string): Promise<Store> {
  const directory = temporaryDirectory('git');
  const { path } = directory;
  const isolated = (options: GitOptions = {}): GitOptions => ({
    cwd: path,
    ...options,
    env: {
      ...NO_REPOSITORY,
      GIT_DIR: path,
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_CONFIG_PARAMETERS: `'core.bigFileThreshold=${MAX_FILE_BYTES}' 'core.attributesFile=${devNull}'`,
      GIT_DIFF_OPTS: undefined,
      ...options.env,
    },
  });
  const format = anyObjectId.length === 64 ? 'sha256' : 'sha1';
  await git(['init', '--bare', '--quiet', '--template=', `--object-format=${format}`], isolated());
  if (borrowFrom) await writeFile(join(path, 'objects/info/alternates'), `${borrowFrom}\n`);

  let indexes = 0;
  return {
    path,
    git: (args, options) => git(args, isolated(options)),
    bytes: (args, options) => gitBytes(args, isolated(options)),
    newIndex: () => join(path, `index-${++indexes}`),
    close: () => directory.remove(),
  };
}
