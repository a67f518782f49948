import { z } from 'zod';
import { proofSchema } from '../result/proof.js';
import { repairSchema } from '../result/repair.js';
import { findingSchema, requirementSchema, specSchema, statusSchema } from '../result/requirement.js';

const notReadSchema = z.object({
  path: z.string(),
  why: z.enum(['binary', 'lock file', 'generated', 'submodule', 'too large', 'over budget']),
});

/** One attempt to settle a requirement or an accusation by a probe. */
const trialSchema = z.object({
  fingerprint: z.string(),
  /** The ending holds while this does. Null when a limit or a fault got in the way. */
  key: z.string().nullable(),
  /** Its source is in `proof.probes`. `names` are the change's new public names that it uses. */
  probe: z
    .object({
      path: z.string(),
      input: z.string(),
      expected: z.string(),
      symptom: z.string(),
      names: z.array(z.string()),
    })
    .nullable(),
  /** `fixed`: fails on base, passes on head. `refuted`: an accusation is false, but no fix was shown. */
  ending: z.enum(['fixed', 'fails', 'refuted', 'unsettled']),
  /** The actual result when it fails, the reason when unsettled. */
  detail: z.string(),
});

/** What one run hands to the next. Each `key` is a digest of everything that its part depends on. */
export const cacheSchema = z.object({
  specs: z.array(
    z.object({ issue: z.string(), key: z.string(), specs: z.array(specSchema), notices: z.array(z.string()) }),
  ),
  judged: z
    .object({
      key: z.string(),
      requirements: z.array(requirementSchema),
      findings: z.array(findingSchema),
      notRead: z.array(notReadSchema),
    })
    .nullable(),
  /** Outlives `judged`, since probes are reused across pushes. `specs` are what each was written for. */
  proved: z
    .object({ specs: z.array(trialSchema), proof: proofSchema, answers: z.record(z.string(), z.unknown()) })
    .nullable(),
  described: z.object({ key: z.string(), deferred: z.array(z.string()), claims: z.array(findingSchema) }).nullable(),
  repaired: z.object({ key: z.string(), repair: repairSchema }).nullable(),
  /** Statuses by fingerprint on the latest tree and on the one before it. */
  history: z
    .object({ tree: z.string(), now: z.record(z.string(), statusSchema), before: z.record(z.string(), statusSchema) })
    .nullable(),
});
export type Cache = z.infer<typeof cacheSchema>;

export const NO_CACHE: Cache = {
  specs: [],
  judged: null,
  proved: null,
  described: null,
  repaired: null,
  history: null,
};
