import { accessSync, constants, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MAX_COMMENT_BYTES, renderComment } from '../../render/comment.js';
import type { Review } from '../../result.js';
import { SetupError } from '../../settings/setup-error.js';

/** What `--out` may hold of ours. Anything else there may be the user's work. */
export function outputPaths(directory: string): string[] {
  return ['review.json', 'comment.md', 'fix.patch', 'probes'].map((name) => join(directory, name));
}

/** Fails before any money is spent, rather than after. Gives the directory back. */
export function prepareOutput(directory: string): string {
  try {
    mkdirSync(directory, { recursive: true });
    accessSync(directory, constants.W_OK);
  } catch (error) {
    throw new SetupError(
      `Cannot write to ${directory} (${(error as NodeJS.ErrnoException).code}). Give --out another directory.`,
    );
  }
  // An earlier run's patch would pass for this run's.
  rmSync(join(directory, 'fix.patch'), { force: true });
  return directory;
}

export function writeReviewFiles(directory: string, review: Review, repositoryUrl: string | null): void {
  const write = (name: string, text: string) => {
    const path = join(directory, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  };
  write('review.json', `${JSON.stringify(review, null, 2)}\n`);
  write('comment.md', renderComment(review, { maxBytes: MAX_COMMENT_BYTES, repositoryUrl }));
  if (review.repair?.patch) write('fix.patch', review.repair.patch);
  for (const { path, source, outcome } of review.proof?.probes ?? []) {
    if (outcome === 'passes' || outcome === 'fails') write(join('probes', path), source);
  }
}
