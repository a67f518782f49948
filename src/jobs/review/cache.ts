// The part of the state that only saves work. reuse.ts decides when an entry may be used.
import { z } from 'zod';
import { checksSchema } from '../../core/result/checks.js';
import { repairSchema } from '../../core/result/repair.js';
import { findingSchema, requirementSchema, statusSchema } from '../../core/result/requirement.js';
import { savedComparisonSchema, savedProbesSchema } from '../../stages/proof/saved.js';

/** Raise this when an entry changes its meaning. An entry that only changes its shape is dropped on reading. */
export const CACHE_VERSION = 1;

const notReadSchema = z.object({
  path: z.string(),
  why: z.enum(['binary', 'lock file', 'generated', 'submodule', 'too large', 'over budget']),
});

function droppable<T extends z.ZodType>(entry: T) {
  return entry.nullable().catch(null);
}

/** Each `key` is a digest of all the inputs of the stage that made the entry. */
export const cacheSchema = z.object({
  measured: droppable(z.object({ key: z.string(), checks: checksSchema })),
  /** The results of the checks on the base, which stay valid across pushes. */
  onBase: droppable(z.object({ key: z.string(), runs: z.record(z.string(), z.string()) })),
  judged: droppable(
    z.object({
      key: z.string(),
      requirements: z.array(requirementSchema),
      findings: z.array(findingSchema),
      notRead: z.array(notReadSchema),
      /** Digests of the inputs that ran on both sides and showed no regression. */
      clearedInputs: z.array(z.string()).default([]),
    }),
  ),
  /** Generated probes. They are run again after a push, so they are kept when their results are out of date. */
  proved: droppable(savedProbesSchema),
  /** The generated script that compares behaviour, kept for the same reason. */
  compared: droppable(savedComparisonSchema),
  described: droppable(z.object({ key: z.string(), deferred: z.array(z.string()), claims: z.array(findingSchema) })),
  repaired: droppable(z.object({ key: z.string(), repair: repairSchema })),
  /** A digest of the model that has passed the control question. */
  passedControl: droppable(z.string()),
  /** Statuses by fingerprint, on the latest tree and on the one before it. */
  history: droppable(
    z.object({ tree: z.string(), now: z.record(z.string(), statusSchema), before: z.record(z.string(), statusSchema) }),
  ),
});
export type Cache = z.infer<typeof cacheSchema>;

export const NO_CACHE: Cache = cacheSchema.parse({});
