import { z } from 'zod';
import type { Report } from '../../core/formats/report.js';
import { digest } from '../../core/text/digest.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { RunCheck, CheckRun } from './runs.js';

/**
 * Cached test and lint results for a base, as JSON, keyed by a digest of the tree and the check. They are stored
 * between runs.
 */
export type BaseRuns = Record<string, string>;

const finding = z.object({
  file: z.string().nullable(),
  line: z.number().nullable(),
  rule: z.string().nullable(),
  message: z.string(),
});
const located = { path: z.string(), format: z.string() };
const reportSchema = z.discriminatedUnion('kind', [
  z.object({
    ...located,
    kind: z.literal('tests'),
    aborted: z.boolean(),
    cases: z.array(
      z.object({
        suite: z.array(z.string()),
        className: z.string(),
        name: z.string(),
        file: z.string().nullable(),
        outcome: z.enum(['passed', 'failed', 'skipped']),
        message: z.string(),
        flaky: z.boolean(),
        loadFailure: z.boolean(),
      }),
    ),
  }),
  z.object({
    ...located,
    kind: z.literal('lint'),
    findings: z.array(finding),
    suppressed: z.number(),
    fatal: z.array(finding),
  }),
]);
const runSchema = z.object({
  command: z.string(),
  exitCode: z.number(),
  timedOut: z.literal(false),
  output: z.string(),
  root: z.string(),
  modified: z.array(z.string()),
  reports: z.array(reportSchema),
  problem: z.null(),
});

/** Reads runs on `base` from `cache`, and adds new ones to it. A run that gave no result is not cached. */
export function withBaseCache<R extends Report>(
  runCheck: RunCheck<R>,
  base: Tree,
  check: unknown,
  cache: BaseRuns,
): RunCheck<R> {
  const key = digest([base.id, check]);
  return async (tree, again) => {
    if (tree.id !== base.id || again) return runCheck(tree, again);
    const cached = runSchema.safeParse(JSON.parse(cache[key] ?? 'null')).data;
    // The key includes the check's name, so the cached reports are of the right kind.
    if (cached) return cached as CheckRun as CheckRun<R>;
    const run = await runCheck(tree);
    if (runSchema.safeParse(run).success)
      cache[key] = JSON.stringify(run.exitCode === 0 ? { ...run, output: '' } : run);
    return run;
  };
}
