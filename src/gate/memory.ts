import { z } from 'zod';
import { proofSchema } from '../result/proof.js';
import { repairSchema } from '../result/repair.js';
import { findingSchema, requirementSchema, specSchema, statusSchema } from '../result/requirement.js';

const notReadSchema = z.object({
  path: z.string(),
  why: z.enum(['binary', 'lock file', 'generated', 'submodule', 'too large', 'over budget']),
});

/** What one run hands to the next. Each `key` is a digest of everything that its part depends on. */
export const memorySchema = z.object({
  specs: z.array(z.object({ issue: z.string(), key: z.string(), specs: z.array(specSchema) })),
  judged: z
    .object({
      key: z.string(),
      requirements: z.array(requirementSchema),
      findings: z.array(findingSchema),
      notRead: z.array(notReadSchema),
    })
    .nullable(),
  /** Outlives `judged`, since probes are reused across pushes. `specs` are the fingerprints they were written for. */
  proved: z.object({ specs: z.array(z.string()), proof: proofSchema }).nullable(),
  described: z.object({ key: z.string(), deferred: z.array(z.string()), claims: z.array(findingSchema) }).nullable(),
  repaired: z.object({ key: z.string(), repair: repairSchema }).nullable(),
  /** Statuses by fingerprint on the latest tree and on the one before it. */
  history: z
    .object({ tree: z.string(), now: z.record(z.string(), statusSchema), before: z.record(z.string(), statusSchema) })
    .nullable(),
});
export type Memory = z.infer<typeof memorySchema>;

export const NO_MEMORY: Memory = {
  specs: [],
  judged: null,
  proved: null,
  described: null,
  repaired: null,
  history: null,
};
