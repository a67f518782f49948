import { realpathSync } from 'node:fs';
import { posix, relative } from 'node:path';
import type { CheckResult } from '../../refine/job.js';
import { SetupError } from '../../settings/setup-error.js';
import { openLocalChange, repositoryRoot } from '../../workspace/change.js';
import { openFolderTree } from '../../workspace/folder-tree.js';
import type { Runner } from '../../workspace/runner.js';
import type { Tree } from '../../workspace/tree.js';

/** What a check command sees besides the draft. */
export interface Surround {
  tree: Tree;
  /** The current directory within the tree. */
  directory: string;
  /** The repository, whose installed dependencies come along. */
  checkout: string | null;
  close(): void;
}

export async function openSurround(withFiles: boolean): Promise<Surround> {
  const cwd = realpathSync(process.cwd());
  const inRepository = withFiles && (await repositorySurround(cwd));
  return inRepository || { ...(await openFolderTree(withFiles ? cwd : null)), directory: '.', checkout: null };
}

/** Null outside a repository, and in one without a commit. */
async function repositorySurround(cwd: string): Promise<Surround | null> {
  try {
    const checkout = await repositoryRoot(cwd);
    const change = await openLocalChange(checkout, { base: 'HEAD' });
    return { tree: change.head, directory: relative(checkout, cwd) || '.', checkout, close: () => change.close() };
  } catch (error) {
    if (error instanceof SetupError) return null;
    throw error;
  }
}

/** The name goes into a shell command, so it holds nothing that would need quotes. */
export function draftFileName(name: string): string {
  const path = posix.normalize(name);
  if (path.split('/').every((part) => /^(?!\.{1,2}$|\.git$|-)[\p{L}\p{N}_.+@-]+$/u.test(part))) return path;
  throw new SetupError(`"${name}" cannot name the draft. Give --file a relative path of letters, digits and . _ - /`);
}

/** Tries the sandbox at once, so that no model is paid for a draft that cannot be checked. */
export async function commandCheck(
  command: string,
  file: string,
  { tree, directory }: Surround,
  runner: Runner,
): Promise<(draft: string) => Promise<CheckResult>> {
  const run = (line: string, draft: string) =>
    runner.run({ tree, command: line, files: { [posix.join(directory, file)]: draft } });
  const trial = await run('true', '');
  if (trial.kind === 'not-run') throw new SetupError(trial.cause);

  return async (draft) => {
    const result = await run(command.replaceAll('{file}', file), draft);
    if (result.kind === 'not-run') return { passed: false, output: result.cause };
    if (result.kind === 'timed-out') return { passed: false, output: `${result.output}\nThe command timed out.` };
    return { passed: result.exitCode === 0, output: `${result.output}\nThe command exited with ${result.exitCode}.` };
  };
}
