// What a later run gets back, so that generated tests are not written twice. They always run again.
import { z } from 'zod';
import { behaviourSchema } from '../../core/result/behaviour.js';
import { type Issue, issueKey, withoutThankYous } from '../../core/result/issue.js';
import { type Probe, proofSchema } from '../../core/result/proof.js';
import { tourSchema } from '../../core/result/scenario.js';

const observationSchema = z.object({
  label: z.string(),
  input: z.string(),
  /** Part of the error that its writer expects before the change. */
  throws: z.string().nullable(),
  /** Fingerprints of the suspected regressions that it tests. */
  tries: z.array(z.string()),
});
export type Observation = z.infer<typeof observationSchema>;

/** `frame` is the test file as its writer gave it, without the observations. */
const scriptSchema = z.object({ path: z.string(), frame: z.string(), observations: z.array(observationSchema) });
export type Script = z.infer<typeof scriptSchema>;

/** What a probe asserts. `names` are the change's new public names that it uses. */
const claimSchema = z.object({
  path: z.string(),
  input: z.string(),
  expected: z.string(),
  symptom: z.string(),
  names: z.array(z.string()),
  /** The issue never mentions the situation that this input sets up. */
  edge_case: z.literal(true).optional(),
});
export type Claim = z.infer<typeof claimSchema>;

const savedAppSchema = z.object({
  scenarios: z.array(
    z.object({
      fingerprint: z.string(),
      issue: z.string(),
      /** Its steps are in `proof.scenarios`, under this path. Null if no page or endpoint can show the requirement. */
      path: z.string().nullable(),
      /** Short digests of the failing inputs that it runs. */
      tries: z.array(z.string()),
    }),
  ),
  tour: tourSchema.nullable(),
});
export type SavedApp = z.infer<typeof savedAppSchema>;

export const savedProbesSchema = z.object({
  specs: z.array(
    z.object({
      /** Of the requirement or the failing input that the probe was written for. */
      fingerprint: z.string(),
      /** A digest of the issue that it was written from. Older releases stored none. */
      issue: z.string().optional(),
      /** Its source is in `proof.probes`, under the same path. */
      probe: claimSchema.nullable(),
    }),
  ),
  proof: proofSchema,
  app: savedAppSchema.optional(),
});
export type SavedProbes = z.infer<typeof savedProbesSchema>;

export const savedComparisonSchema = z.object({
  script: scriptSchema.nullable(),
  /** Digests of the changed definitions and suspected regressions that the script was written for. */
  aims: z.array(z.string()),
  behaviour: behaviourSchema,
});
export type SavedComparison = z.infer<typeof savedComparisonSchema>;

export interface SavedProbe {
  fingerprint: string;
  claim: Claim;
  probe: Probe;
}

/** Leaves out probes whose issue was edited: an expected value may have changed while the requirement's text did not. */
export function usableProbes(saved: SavedProbes | null, issues: Issue[]): SavedProbe[] {
  const current = issues.map(probeIssueKey);
  return (saved?.specs ?? []).flatMap(({ fingerprint, issue, probe: claim }) => {
    const probe = saved?.proof.probes.find(({ path }) => path === claim?.path);
    return claim && probe && (issue === undefined || current.includes(issue)) ? { fingerprint, claim, probe } : [];
  });
}

export function probeIssueKey(issue: Issue): string {
  return issueKey(withoutThankYous(issue));
}
