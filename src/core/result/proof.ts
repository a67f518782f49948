import { z } from 'zod';
import type { Behaviour } from './behaviour.js';

/** A probe that failed on base for the stated reason, and is frozen. */
const probeSchema = z.object({
  /** `requirement` probes are written without seeing the change; `accusation` probes run a failing input. */
  kind: z.enum(['requirement', 'accusation']),
  /** The requirement's full id (`#42/R2`); null for a regression. */
  requirement: z.string().nullable(),
  /** Where the file goes, from the repository's root. */
  path: z.string(),
  source: z.string(),
  /** Reproduces it from the repository's root once the file is in place. */
  command: z.string(),
  /** On head. `fails` is a confirmed counterexample; the last three settle nothing. */
  outcome: z.enum(['passes', 'fails', 'too-strict', 'flaky', 'not-run']),
  output: z.string(),
});
export type Probe = z.infer<typeof probeSchema>;

export const proofSchema = z.object({
  probes: z.array(probeSchema),
  /** Requirements (by full id) that stay as read, and why. */
  unproven: z.array(z.object({ requirement: z.string(), reason: z.string() })),
  /** Accusations that running refuted. */
  withdrawn: z.array(z.object({ requirement: z.string().nullable(), accusation: z.string() })),
});
export type Proof = z.infer<typeof proofSchema>;

/** Says aloud that nothing ran, which a reader would otherwise find only among the details. */
export function proofNotices(proof: Proof | null, behaviour: Behaviour | null): string[] {
  const firstLine = (reason: string) => reason.split('\n', 1).join('');
  const ranProbe = proof?.probes.some(({ outcome }) => outcome !== 'not-run');
  const reasons = ranProbe ? [] : [...new Set(proof?.unproven.map(({ reason }) => firstLine(reason)))].slice(0, 3);
  const uncompared = behaviour?.reason ? firstLine(behaviour.reason) : null;
  if (uncompared && reasons.includes(uncompared)) return [`prove ran nothing. ${reasons.join(' ')}`];
  return [
    ...(reasons.length > 0 ? [`prove ran no probe. ${reasons.join(' ')}`] : []),
    ...(uncompared ? [`Behaviour was not compared${behaviour?.compared ? ' in full' : ''}. ${uncompared}`] : []),
  ];
}
