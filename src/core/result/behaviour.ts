import { z } from 'zod';
import { linesSchema } from './requirement.js';

const outcomeSchema = z.object({
  /** `crash`: it ended the process. `hang`: it was stopped. */
  kind: z.enum(['value', 'error', 'crash', 'hang']),
  /** With varying parts masked. For a long text, only the part that differs. */
  text: z.string(),
});
export type RunOutcome = z.infer<typeof outcomeSchema>;

const contrastSchema = z.object({
  /** The expression that was run. */
  input: z.string(),
  before: outcomeSchema,
  after: outcomeSchema,
  /** Prints the result from the repository's root, once the script is in place. Empty for a page of the app. */
  command: z.string(),
});
/** One input whose result the change alters. */
export type Contrast = z.infer<typeof contrastSchema>;

const differenceSchema = z.object({
  /**
   * Only a `regression` can block. `doubtful` was not asked for, but is cosmetic, a corner case or uncertain.
   * `unsorted` means that the model did not classify it.
   */
  ruling: z.enum(['regression', 'doubtful', 'unsorted', 'still-wrong', 'harmless', 'asked']),
  summary: z.string(),
  follow_up: z.string().nullable(),
  observations: z.array(contrastSchema),
  /** The changed lines that cause it, and what relies on the old behaviour. */
  lines: z.array(linesSchema),
  /** For `still-wrong`: the requirement (by full id) that covers the first input, and the result that it calls for. */
  contradicts: z.object({ requirement: z.string(), expected: z.string() }).optional(),
});
/** The changed results that have the same cause. */
export type Difference = z.infer<typeof differenceSchema>;

export const behaviourSchema = z.object({
  /**
   * `interrupted` means that a fault got in the way, so another run may compare more. Neither it nor `skipped` blocks.
   */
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

/** Results that the change altered and that are wrong all the same. */
export function stillWrongIn(behaviour: Behaviour | null): Difference[] {
  return behaviour?.differences.filter(({ ruling }) => ruling === 'still-wrong') ?? [];
}

/** Differences that nobody asked for and that a reader should look at, but that cannot block. */
export function sideEffectsIn(behaviour: Behaviour | null): Difference[] {
  return behaviour?.differences.filter(({ ruling }) => ruling === 'doubtful' || ruling === 'unsorted') ?? [];
}
