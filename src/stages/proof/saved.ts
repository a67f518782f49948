// What this stage returns for a later run to hand back, so that generated tests are not written twice.
import { z } from 'zod';
import { behaviourSchema } from '../../core/result/behaviour.js';
import { proofSchema } from '../../core/result/proof.js';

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

/** `specs` are what each probe was written for. */
export const provedSchema = z.object({
  specs: z.array(trialSchema),
  proof: proofSchema,
  answers: z.record(z.string(), z.unknown()),
  /** Existing tests that the change was found to break. */
  broken: z.array(z.string()).optional(),
});
export type SavedProbes = z.infer<typeof provedSchema>;

/** `aims` are digests of the definitions and suspicions that the script was written for. */
export const comparedSchema = z.object({
  script: scriptSchema.nullable(),
  aims: z.array(z.string()),
  /** A digest of the issues that the differences were sorted against. */
  issues: z.string(),
  behaviour: behaviourSchema,
});
export type SavedComparison = z.infer<typeof comparedSchema>;
