import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { SetupError } from '../../core/settings/setup-error.js';
import { temporaryDirectory } from './files.js';
import { checkoutOfOtherUser } from './ownership.js';

export const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

export class GitError extends Error {
  override name = 'GitError';
  readonly tooLarge: boolean;

  constructor(message: string, tooLarge: boolean) {
    super(message);
    this.tooLarge = tooLarge;
  }
}

export interface GitOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
  /** Exit codes that do not mean failure. */
  allow?: number[];
  /** Stop git after this many bytes of output, and return those bytes. */
  upTo?: number;
  /** Fail if git prints an error, whatever its exit code. `git grep` reports an unreadable file that way. */
  strict?: boolean;
  signal?: AbortSignal | undefined;
}

export async function gitBytes(args: string[], options: GitOptions = {}): Promise<Buffer> {
  const { cwd = process.cwd(), env, input = '', allow, upTo, strict, signal } = options;
  const foreign = env?.GIT_DIR ? null : checkoutOfOtherUser(cwd);
  const isForeignConfig = foreign?.ownsConfig === false;
  const child = execa('git', [...(isForeignConfig ? ['-c', 'core.fsmonitor='] : []), ...args], {
    cwd,
    env: {
      GIT_TERMINAL_PROMPT: '0',
      GIT_OPTIONAL_LOCKS: '0',
      LC_ALL: 'C',
      ...env,
      // Git checks the owner only of a repository that it has to search for.
      ...(foreign && { GIT_DIR: join(foreign.root, '.git'), GIT_WORK_TREE: foreign.root }),
      // A fetch would run the transport and credential programs that the other user's config names.
      ...(isForeignConfig && { GIT_ALLOW_PROTOCOL: '' }),
    },
    input,
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: { stdout: upTo ?? MAX_OUTPUT_BYTES },
    reject: false,
    ...(signal && { cancelSignal: signal }),
  });
  // A filter or credential helper can outlive git and keep the pipes open, and execa waits until they close.
  const closePipes = () => {
    child.stdout.destroy();
    child.stderr.destroy();
  };
  signal?.addEventListener('abort', closePipes);
  const result = await child;
  signal?.removeEventListener('abort', closePipes);
  if (result.code === 'ENOENT')
    throw new SetupError('git could not be started. Install git 2.31 or later, and check that the directory exists.');
  if (result.isMaxBuffer && !upTo) throw new GitError(`git ${args[0]} printed over 256 MB`, true);
  const errors = Buffer.from(result.stderr ?? []).toString();
  const succeeded = !result.failed || result.isMaxBuffer || allow?.some((code) => code === result.exitCode);
  if (!succeeded || (strict && /^error: /m.test(errors)))
    throw new GitError(`git ${args[0]} failed: ${errors.trim() || result.code || 'stopped'}`, false);
  return Buffer.from(result.stdout.buffer, result.stdout.byteOffset, result.stdout.byteLength);
}

/** Git's output without its final line break. */
export async function git(args: string[], options: GitOptions = {}): Promise<string> {
  return (await gitBytes(args, options)).toString().replace(/\n$/, '');
}

/** Where a repository keeps `name`, such as its index, also in a linked work tree. */
export async function gitPath(root: string, name: string): Promise<string> {
  return resolve(root, await git(['rev-parse', '--git-path', name], { cwd: root }));
}

/** Above this size, a file has no diff and is not read whole. */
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

// Unsets the variables that a git hook inherits, which would point our commands at the user's repository.
export const NO_REPOSITORY = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
  GIT_COMMON_DIR: undefined,
};

/**
 * The length of `anyObjectId` selects SHA-1 or SHA-256. `borrowFrom` is another repository's object directory, which
 * is read without copying.
 */
export async function openStore(anyObjectId: string, borrowFrom?: string): Promise<Store> {
  const directory = temporaryDirectory('git');
  const { path } = directory;
  const isolated = (options: GitOptions = {}): GitOptions => ({
    cwd: path,
    strict: true,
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

// Turn off `core.fsmonitor`. It names a program to run, and a downloaded artifact can overwrite .git/config.
const env = { ...NO_REPOSITORY, GIT_CONFIG_PARAMETERS: "'core.fsmonitor='" };

/**
 * The output of `git ls-files` with these flags. Empty if there is no repository, as in a workflow without a checkout
 * step.
 */
export async function checkoutFiles(checkout: string, flags: string[] = []): Promise<string[]> {
  if (!existsSync(join(checkout, '.git'))) return [];
  return (await git(['ls-files', '-z', ...flags], { cwd: checkout, env })).split('\0').filter(Boolean);
}
