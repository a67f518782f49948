import { z } from 'zod';
import { behaviourSchema } from '../result/behaviour.js';
import { checksSchema } from '../result/checks.js';
import { proofSchema } from '../result/proof.js';
import { repairSchema } from '../result/repair.js';
import { findingSchema, requirementSchema, statusSchema } from '../result/requirement.js';

const notReadSchema = z.object({
  path: z.string(),
  why: z.enum(['binary', 'lock file', 'generated', 'submodule', 'too large', 'over budget']),
});

const observationSchema = z.object({
  label: z.string(),
  input: z.string(),
  /** A piece of the error that its writer expects before the change. */
  throws: z.string().nullable(),
  /** Fingerprints of the suspicions that it tries. */
  tries: z.array(z.string()),
});
export type Observation = z.infer<typeof observationSchema>;

/** `frame` is the test file as its writer gave it, without the observations. */
const scriptSchema = z.object({ path: z.string(), frame: z.string(), observations: z.array(observationSchema) });
export type Script = z.infer<typeof scriptSchema>;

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
  /** Outlives `judged`, since probes are reused across pushes. `specs` are what each was written for. */
  proved: droppable(
    z.object({
      specs: z.array(trialSchema),
      proof: proofSchema,
      answers: z.record(z.string(), z.unknown()),
      /** Existing tests that the change was found to break. */
      broken: z.array(z.string()).optional(),
    }),
  ),
  /** Outlives `judged` too. `aims` are digests of the definitions and suspicions that the script was written for. */
  compared: droppable(
    z.object({
      script: scriptSchema.nullable(),
      aims: z.array(z.string()),
      /** A digest of the issues that the differences were sorted against. */
      issues: z.string(),
      behaviour: behaviourSchema,
    }),
  ),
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
