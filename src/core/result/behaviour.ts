import { z } from 'zod';
import { linesSchema } from './requirement.js';

const outcomeSchema = z.object({
  /** `crash`: it ended the process. `hang`: it was stopped. */
  kind: z.enum(['value', 'error', 'crash', 'hang']),
  /** Without noise. Of a long text, the part that differs. */
  text: z.string(),
});
export type RunOutcome = z.infer<typeof outcomeSchema>;

const contrastSchema = z.object({
  /** The expression that was run. */
  input: z.string(),
  before: outcomeSchema,
  after: outcomeSchema,
  /** Prints the result from the repository's root, once the script is in place. */
  command: z.string(),
});
/** One input whose result the change alters. */
export type Contrast = z.infer<typeof contrastSchema>;

const differenceSchema = z.object({
  /** Only a `regression` can block. `doubtful` was not asked for, but is cosmetic, a corner or in doubt. */
  ruling: z.enum(['regression', 'doubtful', 'unsorted', 'still-wrong', 'harmless', 'asked']),
  summary: z.string(),
  follow_up: z.string().nullable(),
  observations: z.array(contrastSchema),
  /** The changed lines that cause it, and what relies on the old behaviour. */
  lines: z.array(linesSchema),
});
/** The contrasts that share a cause. */
export type Difference = z.infer<typeof differenceSchema>;

export const behaviourSchema = z.object({
  /** Another run may get further than an `interrupted` one, whose earlier regressions stand meanwhile. */
  status: z.enum(['compared', 'skipped', 'interrupted']),
  /** Why nothing, or not all, was compared. */
  reason: z.string().nullable(),
  /** Observations that worked, on both sides. */
  compared: z.number(),
  same: z.number(),
  /** Whether any observation ran a changed line. Absent if nothing was compared, and in results of older releases. */
  reach: z.enum(['some', 'none', 'unknown']).optional(),
  differences: z.array(differenceSchema),
  /** A test file; `path` is from the repository's root. */
  script: z.object({ path: z.string(), source: z.string() }).nullable(),
});
export type Behaviour = z.infer<typeof behaviourSchema>;

/** An outcome on one line of a report. */
export function outcomeText({ kind, text }: RunOutcome): string {
  return { value: text, error: `throws ${text}`, crash: 'ends the process', hang: 'hangs' }[kind];
}

/** Not asked for, so a reader should look, but no regression that can block. */
export function sideEffectsIn(behaviour: Behaviour | null): Difference[] {
  return behaviour?.differences.filter(({ ruling }) => ruling === 'doubtful' || ruling === 'unsorted') ?? [];
}
