import { z } from 'zod';

const stopSchema = z.enum([
  'target-reached',
  'max-iterations',
  'plateau',
  'near-identical',
  'oscillation',
  'trivial-changes',
  'cost-spent',
  'time-spent',
  'gave-up',
  'model-fault',
]);
export type Stop = z.infer<typeof stopSchema>;

const roundSchema = z.object({
  number: z.number(),
  /** The objective gates, each with a one-line result. */
  gates: z.array(z.object({ name: z.string(), passed: z.boolean(), summary: z.string() })),
  /** The weighted total; null when the critic was not asked. */
  score: z.number().nullable(),
  scores: z.array(z.object({ criterion: z.string(), score: z.number() })),
  defects: z.array(z.string()),
});
export type Round = z.infer<typeof roundSchema>;

/** Replaces lines `start` to `end` of the head commit; no `lines` deletes them. */
const suggestionSchema = z.object({
  path: z.string(),
  start: z.number(),
  end: z.number(),
  lines: z.array(z.string()),
});
export type Suggestion = z.infer<typeof suggestionSchema>;

export const repairSchema = z.object({
  stop: stopSchema,
  /** Why the loop stopped, such as the generator's reason for giving up, or the fault. */
  reason: z.string(),
  rounds: z.array(roundSchema),
  /** The number of the round that `patch` comes from. */
  best: z.number().nullable(),
  /** What `git apply` takes on the head commit; null when no attempt passed every gate. */
  patch: z.string().nullable(),
  /** What running showed of the patch; null without one. */
  assurance: z.enum(['fails-before-passes-now', 'coverage-gained', 'broke-nothing', 'untested']).nullable(),
  /** Full ids of the unmet requirements that the patched tree meets, and ids of the regressions that it undoes. */
  fixes: z.array(z.string()),
  /** Existing tests that assert the old behaviour, and that a person has to update. */
  pinned_tests: z.array(z.string()),
  /** The whole patch as one-click suggestions; empty unless every edit can be one. */
  suggestions: z.array(suggestionSchema),
  cost: z.number().nullable(),
});
export type Repair = z.infer<typeof repairSchema>;
