import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/**
 * The checkout around `directory`, if git would refuse it for belonging to another user, as in a container job.
 * `ownsConfig` is false if that user also controls `.git/config`, which can name programs for git to run.
 * A `.git` that belongs neither to us nor to the owner of `directory` may have been planted in a shared parent
 * folder. It is not returned, so git still refuses it.
 */
export function checkoutOfOtherUser(directory: string): { root: string; ownsConfig: boolean } | null {
  const user = process.geteuid?.();
  if (user === undefined || !existsSync(directory)) return null;
  let root = resolve(directory);
  while (!existsSync(join(root, '.git'))) {
    if (root === dirname(root)) return null;
    root = dirname(root);
  }
  const gitOwner = statSync(join(root, '.git')).uid;
  if (gitOwner === user) return statSync(root).uid === user ? null : { root, ownsConfig: true };
  return gitOwner === statSync(directory).uid ? { root, ownsConfig: false } : null;
}
