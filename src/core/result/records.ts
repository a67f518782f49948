// What the gate must remember even when its comment is deleted or its key changes. These records hold digests and no
// text, so a host can store them in public, beside a commit status.
import { z } from 'zod';

export const linkKindSchema = z.enum(['closes', 'part', 'named']);

const failureReasonSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('issue'),
    ref: z.string(),
    link: linkKindSchema,
    /** A digest of the title and body as they were judged. */
    textKey: z.string(),
    /** When that text was read. */
    since: z.string(),
    /** Fingerprints of the requirements that failed. If this is empty, all of them must be judged again. */
    requirements: z.array(z.string()),
  }),
  z.object({ kind: z.literal('check'), name: z.string() }),
  z.object({
    kind: z.literal('regression'),
    id: z.string(),
    fingerprint: z.string(),
    /** Digests of the inputs that went wrong. If this is empty, any complete comparison clears the regression. */
    inputs: z.array(z.string()),
  }),
  /** An old status said that the gate failed, and nothing more. */
  z.object({ kind: z.literal('unspecified') }),
]);
export type FailureReason = z.infer<typeof failureReasonSchema>;

export const failureRecordSchema = z.object({
  /** When the pull request was last judged or released by a maintainer. The latest record wins. */
  at: z.string(),
  /** A digest of the pull request's description at that time. */
  description: z.string(),
  /** Empty when nothing stands against the pull request. */
  reasons: z.array(failureReasonSchema),
});
export type FailureRecord = z.infer<typeof failureRecordSchema>;

const waivableSchema = z.object({
  /** `#42/R2` or `B1`. */
  name: z.string(),
  fingerprint: z.string(),
  /**
   * A digest of the text and the quoted passage. It stays the same when a model rewords the requirement.
   * It is null when two requirements quote the same passage.
   */
  source: z.string().nullable(),
});
/** A requirement or a regression that a maintainer can name in a command. */
export type Waivable = z.infer<typeof waivableSchema>;

const waiverBindingSchema = waivableSchema.extend({ comment: z.number(), index: z.number() });
/** Ties a waive command, given by its comment and its place there, to what its id meant at the time. */
export type WaiverBinding = z.infer<typeof waiverBindingSchema>;

export const commandLogSchema = z.object({
  /** Commands in comments up to this id have been handled. */
  seen: z.number().catch(0),
  /** What the last result showed. New commands refer to these. */
  shown: z.array(waivableSchema).catch([]),
  bindings: z.array(waiverBindingSchema).catch([]),
  /** A digest of each finding that was disputed, together with the code at that time. */
  disputed: z.array(z.string()).catch([]),
  /** How often an author without write permission has disputed. */
  outsiderDisputes: z.number().catch(0),
});
export type CommandLog = z.infer<typeof commandLogSchema>;

/** Stored formats give a reason that is about no issue by a name alone. */
export function reasonNamed(name: string): FailureReason {
  if (name === '*') return { kind: 'unspecified' };
  return name === 'behaviour' ? { kind: 'regression', id: '', fingerprint: '', inputs: [] } : { kind: 'check', name };
}
