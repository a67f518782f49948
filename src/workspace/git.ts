import { resolve } from 'node:path';
import { execa } from 'execa';
import { SetupError } from '../settings/setup-error.js';

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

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
  /** Exit codes that are answers rather than failures. */
  allow?: number[];
  signal?: AbortSignal | undefined;
}

export async function gitBytes(args: string[], options: GitOptions = {}): Promise<Buffer> {
  const running = execa('git', args, {
    cwd: options.cwd ?? process.cwd(),
    env: { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C', ...options.env },
    input: options.input ?? '',
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: MAX_OUTPUT_BYTES,
    reject: false,
    ...(options.signal && { cancelSignal: options.signal }),
  });
  // A filter or a transport that git started can outlive it and hold its output open.
  const hangUp = () => [running.stdout, running.stderr].forEach((stream) => stream.destroy());
  options.signal?.addEventListener('abort', hangUp);
  const result = await running;
  options.signal?.removeEventListener('abort', hangUp);

  if (result.code === 'ENOENT')
    throw new SetupError('git could not be started. Install git 2.31 or later, and check that the directory exists.');
  if (result.isMaxBuffer) throw new GitError(`git ${args[0]} printed over 256 MB`, true);
  if (result.failed && !options.allow?.includes(result.exitCode ?? -1)) {
    throw new GitError(`git ${args[0]} failed: ${Buffer.from(result.stderr).toString().trim() || 'stopped'}`, false);
  }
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
