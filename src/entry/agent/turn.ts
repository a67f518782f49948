// What an agent did to the checkout, and since when. A stop event says neither, so file times and commit dates do.
import { lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { currentBranch } from '../../adapters/workspace/change.js';
import { git } from '../../adapters/workspace/git.js';

/** Whether any of these files was written, moved or deleted at `time` or later. */
export function changedSince(root: string, paths: string[], time: number): boolean {
  return paths.some((path) => lastChange(join(root, path)) >= time);
}

/** Deleting a file changes the nearest folder that is left. A submodule is a folder, whose time says nothing. */
function lastChange(path: string, isFolder = false): number {
  try {
    const stats = lstatSync(path);
    return stats.isDirectory() && !isFolder ? Infinity : stats.ctimeMs;
  } catch {
    return lastChange(dirname(path), true);
  }
}

/** On the main branch of a repository with no remote, the default base is the branch itself and moves with each commit. */
export async function isOwnBase(root: string): Promise<boolean> {
  if (!['main', 'master'].includes(await currentBranch(root))) return false;
  return !(await git(['for-each-ref', '--count=1', 'refs/remotes/origin'], { cwd: root }));
}

/** The commit that was the head at `time`, or the head itself without one. Empty if there was no commit yet. */
export function headAt(root: string, time: number | undefined): Promise<string> {
  const before = time === undefined ? [] : [`--before=${new Date(time).toISOString()}`];
  return git(['rev-list', '--max-count=1', '--first-parent', ...before, 'HEAD', '--'], { cwd: root, allow: [128] });
}

/** False after the history was rewritten. */
export async function isAncestor(root: string, commit: string): Promise<boolean> {
  return (await git(['merge-base', commit, 'HEAD'], { cwd: root, allow: [1, 128] })) === commit;
}
