import { z } from 'zod';
import { comparedSchema, provedSchema } from '../../stages/proof/saved.js';
import { checksSchema } from '../../core/result/checks.js';
import { repairSchema } from '../../core/result/repair.js';
import { findingSchema, requirementSchema, statusSchema } from '../../core/result/requirement.js';

const notReadSchema = z.object({
  path: z.string(),
  why: z.enum(['binary', 'lock file', 'generated', 'submodule', 'too large', 'over budget']),
});

/** What a judgement rested on, so that a later push can be set against it. */
const footingSchema = z.object({
  /** A digest of all but the code and the requirements: the model, the settings and how the checks stood. */
  terms: z.string(),
  /** Stays the same while nothing is judged again. */
  revision: z.string(),
  /** For each changed file, a digest of its content and one of its code alone. */
  files: z.array(z.tuple([z.string(), z.string(), z.string()])),
  /** By fingerprint, the files and names that a requirement's status rested on, and a digest of what they were. */
  rests: z.record(z.string(), z.object({ paths: z.array(z.string()), names: z.array(z.string()), key: z.string() })),
});
export type Footing = z.infer<typeof footingSchema>;

/** Raised when a part changes its meaning. A part that only changes its shape drops out by itself. */
export const CACHE_VERSION = 1;

function droppable<T extends z.ZodType>(part: T) {
  return part.nullable().catch(null);
}

/** What saves the next run work. Losing it costs only money. Each `key` is a digest of its stage's input. */
export const cacheSchema = z.object({
  /** `trees` and `settings` are digests of what was measured, and how. */
  measured: droppable(z.object({ trees: z.string(), settings: z.string(), checks: checksSchema })),
  /** Outlives `measured`. `key` is a digest of the base and the settings. */
  onBase: droppable(z.object({ key: z.string(), runs: z.record(z.string(), z.string()) })),
  judged: droppable(
    z.object({
      key: z.string(),
      requirements: z.array(requirementSchema),
      findings: z.array(findingSchema),
      notRead: z.array(notReadSchema),
      footing: droppable(footingSchema),
    }),
  ),
  /** Outlives `judged`, since probes are reused across pushes. */
  proved: droppable(provedSchema),
  /** Outlives `judged` too. */
  compared: droppable(comparedSchema),
  /** `revision` is that of the judgement which it was read with. */
  described: droppable(
    z.object({
      key: z.string(),
      revision: z.string().catch(''),
      deferred: z.array(z.string()),
      claims: z.array(findingSchema),
    }),
  ),
  repaired: droppable(z.object({ key: z.string(), repair: repairSchema })),
  /** A digest of the model that has passed the control question. */
  controlled: droppable(z.string()),
  /** Statuses by fingerprint on the latest tree and on the one before it. */
  history: droppable(
    z.object({ tree: z.string(), now: z.record(z.string(), statusSchema), before: z.record(z.string(), statusSchema) }),
  ),
});
export type Cache = z.infer<typeof cacheSchema>;

export const NO_CACHE: Cache = cacheSchema.parse({});

export function recall<T extends { key: string }>(remembered: T | null, key: string): T | null {
  return remembered?.key === key ? remembered : null;
}
