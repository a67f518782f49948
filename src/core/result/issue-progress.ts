// What the gate's comment on an issue shows: the agreed requirements, and what merged pull requests did about them.
import { z } from 'zod';
import { type Spec, specSchema, statusSchema } from './requirement.js';

export const doubtSchema = z.object({ kind: z.enum(['vague', 'needs-human']), advice: z.string() });
export type Doubt = z.infer<typeof doubtSchema>;

export const mergedResultSchema = specSchema.pick({ id: true, text: true, quote: true, core: true }).extend({
  status: statusSchema,
  /** The pull request that gave it this status. */
  pull: z.number(),
});
export type MergedResult = z.infer<typeof mergedResultSchema>;

export interface IssueProgress {
  /** A maintainer asked for the list. Otherwise it comes from a pull request that was merged. */
  agreed: boolean;
  rows: {
    /** Null for something that a pull request was held to, and that is not in the list. */
    id: string | null;
    text: string;
    core: boolean;
    doubt: Doubt | null;
    result: Pick<MergedResult, 'status' | 'pull'> | null;
  }[];
  wishes: string[];
}

/** Two lists of one issue can word a requirement differently, or number it differently. */
export function findSame<T extends Pick<Spec, 'id' | 'text' | 'quote'>>(
  { id, text, quote }: Pick<Spec, 'id' | 'text' | 'quote'>,
  candidates: T[],
): T | undefined {
  const quoting = candidates.filter((each) => each.quote === quote);
  return quoting.find((each) => each.text === text) ?? quoting.find((each) => each.id === id);
}

/** A requirement that nobody has to work on or check any more. */
export function isDone(result: IssueProgress['rows'][number]['result']): boolean {
  return result?.status === 'met' || result?.status === 'waived';
}
