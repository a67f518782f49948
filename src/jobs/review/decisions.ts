import { z } from 'zod';
import { commandLogSchema, failureRecordSchema, linkKindSchema } from '../../core/result/records.js';
import { findingSchema, specSchema, statusSchema } from '../../core/result/requirement.js';
import { earlierFindingsSchema } from '../../stages/audit/earlier-findings.js';

export const specListSchema = z.object({
  issue: z.string(),
  /** A digest of the issue's text. */
  key: z.string(),
  /** A digest of what else the model was shown: pictures, and a parent issue. Absent if there was nothing. */
  context: z.string().optional(),
  specs: z.array(specSchema),
  /** Requirements of earlier forms of this list. Their ids are never used again. */
  dropped: z.array(specSchema).optional(),
  /** The issue's words for each extra that it marks as optional. Absent if there are none. */
  wishes: z.array(z.string()).optional(),
  notices: z.array(z.string()),
});
/** One issue's requirements, under the ids by which people know them. */
export type SpecList = z.infer<typeof specListSchema>;

const savedIssueSchema = z.object({
  issue: z.object({
    ref: z.string(),
    title: z.string(),
    body: z.string(),
    url: z.string().nullable(),
    amendments: z.array(z.object({ author: z.string(), url: z.string(), text: z.string() })),
    link: linkKindSchema,
    pinned: z.boolean(),
    confidential: z.boolean(),
    subIssues: z.object({ completed: z.number(), total: z.number() }).nullable(),
    heads: z.boolean().optional(),
    items: z.array(z.object({ id: z.string(), text: z.string() })).optional(),
  }),
  /** A digest of the full text. The saved copy may have been shortened to fit. */
  key: z.string(),
  /** When this text was read. */
  since: z.string(),
});
/** An issue as it was when the gate failed. */
export type SavedIssue = z.infer<typeof savedIssueSchema>;

const heldScopeSchema = z.object({
  issues: z.array(savedIssueSchema),
  /** A digest of the description that declared the scope. */
  description: z.string(),
  /** Full ids of the requirements that the description did not defer; null if they are no longer known. */
  inScope: z.array(z.string()).nullable(),
});
/** What a failing verdict was measured against. It is kept so that the author cannot pass by asking for less. */
export type HeldScope = z.infer<typeof heldScopeSchema>;

/**
 * The part of the state that protects the gate. Every later release must open it. Each field has its own fallback, so
 * one that cannot be read does not take the others with it.
 */
export const decisionsSchema = z.object({
  commands: commandLogSchema.catch(commandLogSchema.parse({})),
  specLists: z.array(specListSchema).catch([]),
  heldScope: heldScopeSchema.nullable().catch(null),
  failure: failureRecordSchema.nullable().catch(null),
  /** Unmet findings, which the next audit must account for. */
  earlierFindings: earlierFindingsSchema.nullable().catch(null),
  /** Confirmed regressions whose inputs have not yet run correctly. */
  openRegressions: z.array(findingSchema).catch([]),
  /** The number of each regression that was shown, with digests of its inputs. */
  regressionNumbers: z.array(z.object({ number: z.number(), inputs: z.array(z.string()) })).catch([]),
  /** The last audit's statuses by full id, for the comment on the issue after the merge. */
  lastResult: z
    .object({ commit: z.string(), statuses: z.record(z.string(), statusSchema) })
    .nullable()
    .catch(null),
  /** The page of the run whose evidence has the screenshots, which the state cannot hold. */
  evidenceRun: z.string().nullable().catch(null),
  /** The last tree on which checks were measured. */
  measuredTree: z.string().nullable().catch(null),
});
export type Decisions = z.infer<typeof decisionsSchema>;

export const NO_DECISIONS: Decisions = decisionsSchema.parse({});
