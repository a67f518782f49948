import { z } from 'zod';
import type { Behaviour } from './behaviour.js';
import { scenarioResultSchema } from './scenario.js';

/** A generated test that was valid. It is not changed after it has run on head. */
const probeSchema = z.object({
  /**
   * A `requirement` probe is written without seeing the change. An `accusation` probe runs a failing input that the
   * judge gave.
   */
  kind: z.enum(['requirement', 'accusation']),
  /** The requirement's full id (`#42/R2`). Older releases also wrote probes for regressions, with null here. */
  requirement: z.string().nullable(),
  /** Where the file goes, from the repository's root. */
  path: z.string(),
  source: z.string(),
  /** Reproduces it from the repository's root once the file is in place. */
  command: z.string(),
  /** The result on head. `fails` is a confirmed counterexample, and the last three prove nothing. */
  outcome: z.enum(['passes', 'fails', 'too-strict', 'flaky', 'not-run']),
  output: z.string(),
});
export type Probe = z.infer<typeof probeSchema>;

const appProblemSchema = z.object({
  summary: z.string(),
  /** What the app printed, if it failed to start. */
  log: z.string(),
});
export type AppProblem = z.infer<typeof appProblemSchema>;

export const proofSchema = z.object({
  probes: z.array(probeSchema),
  /** What was done in the running app. Absent without the `app` setting. */
  scenarios: z.array(scenarioResultSchema).optional(),
  /** Why the app, or the browser, could not be used. Absent if they could. */
  app: appProblemSchema.optional(),
  /** The requirements (by full id) that no run decided, with the reason. */
  unproven: z.array(z.object({ requirement: z.string(), reason: z.string() })),
  /** Failing inputs and suspected regressions that a run disproved. */
  withdrawn: z.array(z.object({ requirement: z.string().nullable(), accusation: z.string() })),
});
export type Proof = z.infer<typeof proofSchema>;

/** Notices that say when nothing was run, which a reader would otherwise find only among the details. */
export function proofNotices(proof: Proof | null, behaviour: Behaviour | null): string[] {
  const firstLine = (reason: string) => reason.split('\n', 1).join('');
  const ranProbe = [...(proof?.probes ?? []), ...(proof?.scenarios ?? [])].some(({ outcome }) => outcome !== 'not-run');
  const reasons = ranProbe ? [] : [...new Set(proof?.unproven.map(({ reason }) => firstLine(reason)))].slice(0, 3);
  const uncompared = behaviour?.reason ? firstLine(behaviour.reason) : null;
  const app = proof?.app ? [proof.app.summary] : [];
  if (uncompared && reasons.includes(uncompared)) return [...app, `prove ran nothing. ${reasons.join(' ')}`];
  return [
    ...app,
    ...(reasons.length > 0 ? [`prove ran no probe. ${reasons.join(' ')}`] : []),
    ...(uncompared ? [`Behaviour was not compared${behaviour?.compared ? ' in full' : ''}. ${uncompared}`] : []),
  ];
}
