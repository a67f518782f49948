import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { z } from 'zod';
import { MAX_COMMENT_BYTES, renderComment } from '../../core/render/comment.js';
import { renderEvidencePage } from '../../core/render/evidence-page.js';
import { type Review, withoutScreenshots } from '../../core/result/review.js';
import { scenarioSource } from '../../core/result/scenario.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { logSafeJson } from '../../core/text/invisible.js';
import { parseOrKeep } from '../../core/text/json.js';

const FILES = ['review.json', 'comment.md', 'evidence.html', 'fix.patch'];

/** The paths that issuegate writes under `--out`. Anything else there may be the user's work. */
export function outputPaths(directory: string): string[] {
  return [...FILES, 'probes'].map((name) => join(directory, name));
}

/** Fails before any money is spent, rather than after. Returns the directory. */
export function prepareOutput(directory: string): string {
  try {
    mkdirSync(directory, { recursive: true });
    accessSync(directory, constants.W_OK);
    clearEarlierRun(directory);
  } catch (error) {
    throw new SetupError(
      `Cannot write to ${directory} (${(error as NodeJS.ErrnoException).code}). Give --out another directory.`,
    );
  }
  return directory;
}

const fileSchema = z.object({ path: z.string() });
const earlierSchema = z.object({
  proof: z.object({ probes: z.array(fileSchema), scenarios: z.array(fileSchema).default([]) }),
  behaviour: z.object({ script: fileSchema }).nullable().catch(null),
});

/** Old files would be mistaken for this run's. In `probes`, only the files that the old review lists are deleted. */
function clearEarlierRun(directory: string): void {
  const [review, folder] = [join(directory, 'review.json'), resolve(directory, 'probes')];
  const earlier = existsSync(review) ? earlierSchema.safeParse(parseOrKeep(readFileSync(review, 'utf8'))).data : null;
  for (const { path } of [
    earlier?.proof.probes ?? [],
    earlier?.proof.scenarios ?? [],
    earlier?.behaviour?.script ?? [],
  ].flat()) {
    const file = resolve(folder, path);
    if (!file.startsWith(folder + sep) || !existsSync(file)) continue;
    rmSync(file);
    for (let at = dirname(file); at.startsWith(folder) && readdirSync(at).length === 0; at = dirname(at)) rmdirSync(at);
  }
  for (const name of FILES) rmSync(join(directory, name), { force: true });
}

/** Returns what went wrong, or null. It does not throw, because the verdict must still be printed. */
export function writeReviewFiles(directory: string, review: Review, repositoryUrl: string | null): string | null {
  try {
    writeAll(directory, review, repositoryUrl);
    return null;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const remedy = code === 'ENOSPC' || code === 'EDQUOT' ? 'Free some space there, or give' : 'Give';
    return `The files in ${directory} are incomplete (${code}). The verdict is not affected. ${remedy} --out another directory.`;
  }
}

function writeAll(directory: string, review: Review, repositoryUrl: string | null): void {
  const write = (name: string, text: string) => {
    const path = join(directory, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  };
  write('review.json', `${logSafeJson(withoutScreenshots(review), 2)}\n`);
  write('evidence.html', renderEvidencePage(review));
  write('comment.md', renderComment(review, { maxBytes: MAX_COMMENT_BYTES, repositoryUrl }));
  if (review.repair?.patch) write('fix.patch', review.repair.patch);
  for (const { path, scenario } of review.proof?.scenarios ?? []) write(join('probes', path), scenarioSource(scenario));
  const script = review.behaviour?.script;
  if (script) write(join('probes', script.path), script.source);
  for (const { path, source, outcome } of review.proof?.probes ?? []) {
    if (outcome === 'passes' || outcome === 'fails') write(join('probes', path), source);
  }
}
