import { z } from 'zod';
import type { Report } from '../../core/formats/report.js';
import { digest } from '../../core/text/digest.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { Observe, CheckRun } from './runs.js';

/** What tests and lint showed on a base, as JSON by a digest of the tree and the check. It outlives the run. */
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

/** Answers for `base` from `kept`, and adds to it. A run that came to no result is tried again. */
export function onceOnBase<R extends Report>(
  observe: Observe<R>,
  base: Tree,
  check: unknown,
  kept: BaseRuns,
): Observe<R> {
  const key = digest([base.id, check]);
  return async (tree, again) => {
    if (tree.id !== base.id || again) return observe(tree, again);
    const known = runSchema.safeParse(JSON.parse(kept[key] ?? 'null')).data;
    // The key names the check, so its reports are of this kind.
    if (known) return known as CheckRun as CheckRun<R>;
    const run = await observe(tree);
    if (runSchema.safeParse(run).success) kept[key] = JSON.stringify(run.exitCode === 0 ? { ...run, output: '' } : run);
    return run;
  };
}
