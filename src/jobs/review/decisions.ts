import { z } from 'zod';
import { type Requirement, fingerprint, fullId, specSchema } from '../../core/result/requirement.js';
import { digest } from '../../core/text/digest.js';

const shownSchema = z.object({
  /** `#42/R2`. */
  name: z.string(),
  fingerprint: z.string(),
  /** Of the issue's text and the quotation, which outlast a model's rewording; null if another shares them. */
  source: z.string().nullable(),
});
export type Shown = z.infer<typeof shownSchema>;

const bindingSchema = shownSchema.extend({ comment: z.number(), index: z.number() });
/** Ties a waive command to the requirement that its id meant when it was given. */
export type Binding = z.infer<typeof bindingSchema>;

/** The part of the state that holds no text and no finding, so it is kept even without a key. */
export const ledgerSchema = z.object({
  /** When the run that wrote it read the pull request. */
  readAt: z.string().catch(''),
  /** Commands up to this comment have been dealt with. */
  seen: z.number().catch(0),
  /** The requirements that the comment showed. */
  shown: z.array(shownSchema).catch([]),
  bindings: z.array(bindingSchema).catch([]),
  /** The tree that checks were measured on. */
  measured: z.string().nullable().catch(null),
});
export type Ledger = z.infer<typeof ledgerSchema>;

const specListSchema = z.object({
  issue: z.string(),
  key: z.string(),
  specs: z.array(specSchema),
  notices: z.array(z.string()),
});
/** One issue's requirements, under the ids by which people know them. */
export type SpecList = z.infer<typeof specListSchema>;

const issueSchema = z.object({
  ref: z.string(),
  title: z.string(),
  body: z.string(),
  url: z.string().nullable(),
  amendments: z.array(z.object({ author: z.string(), url: z.string(), text: z.string() })),
  link: z.enum(['closes', 'part', 'named']),
  pinned: z.boolean(),
  confidential: z.boolean(),
  subIssues: z.object({ completed: z.number(), total: z.number() }).nullable(),
  heads: z.boolean().optional(),
  items: z.array(z.object({ id: z.string(), text: z.string() })).optional(),
});

// `key` names the full text, since the stored copy may have been shortened to fit.
const pinSchema = z.object({ issue: issueSchema, key: z.string(), since: z.string() });

export type Pin = z.infer<typeof pinSchema>;

/** What a failing verdict was measured against. The author cannot pass the gate by asking for less. */
const baselineSchema = z.object({
  pins: z.array(pinSchema),
  /** A digest of the description that declared the scope. */
  description: z.string(),
  /** Full ids of the requirements that it did not defer; null if that is no longer known. */
  inScope: z.array(z.string()).nullable(),
  /** A digest of the later description that tried to defer one of them. */
  narrowed: z.string().nullable(),
});

export type Baseline = z.infer<typeof baselineSchema>;

const groundSchema = z.object({
  /** An issue's ref, or the name of a check. */
  about: z.string(),
  /** How the issue was linked, a digest of its text, and since when it has been held so; null for a check. */
  held: z.object({ link: issueSchema.shape.link, key: z.string(), since: z.string() }).nullable(),
  /** Fingerprints of the requirements that failed. With none, all have to be judged again. */
  requirements: z.array(z.string()),
});
/** One reason why the gate failed. */
export type Ground = z.infer<typeof groundSchema>;

const rulingSchema = z.object({ at: z.string(), description: z.string(), grounds: z.array(groundSchema) });
/** The last answer that an audit or a maintainer gave: a failure if it has grounds. `description` is a digest. */
export type Ruling = z.infer<typeof rulingSchema>;

/** What people were shown and what they decided. Every release has to open it, each part by itself. */
export const decisionsSchema = z.object({
  ledger: ledgerSchema.catch(ledgerSchema.parse({})),
  specLists: z.array(specListSchema).catch([]),
  baseline: baselineSchema.nullable().catch(null),
  ruling: rulingSchema.nullable().catch(null),
  /** Every regression that was shown: its number, and digests of the inputs that it is known by. */
  regressions: z.array(z.object({ number: z.number(), marks: z.array(z.string()) })).catch([]),
});
export type Decisions = z.infer<typeof decisionsSchema>;

export const NO_DECISIONS: Decisions = decisionsSchema.parse({});

export function shownIn(specLists: SpecList[]): Shown[] {
  return specLists.flatMap(({ issue, key, specs }) =>
    specs.map((spec) => ({
      name: fullId(spec),
      fingerprint: fingerprint(spec),
      source: specs.some((other) => other !== spec && other.quote === spec.quote)
        ? null
        : digest([issue, key, spec.quote]),
    })),
  );
}

/** Follows each waived requirement that was worded anew from the same passage of the same text. */
export function rebind<T extends Binding>(bindings: T[], shown: Shown[]): T[] {
  return bindings.map((binding) => ({
    ...binding,
    ...(shown.find((entry) => entry.fingerprint === binding.fingerprint) ??
      shown.find((entry) => entry.source !== null && entry.source === binding.source)),
  }));
}

export type Waiver = Binding & NonNullable<Requirement['waiver']>;

export function applyWaivers(requirements: Requirement[], waivers: Waiver[]): Requirement[] {
  const byFingerprint = new Map(
    waivers.map(({ fingerprint, by, reason, url, own }) => [fingerprint, { by, reason, url, own }]),
  );
  return requirements.map((requirement) => {
    const waiver = byFingerprint.get(fingerprint(requirement));
    if (!waiver || requirement.status === 'met') return requirement;
    return { ...requirement, status: 'waived', waiver, cause: null, follow_up: null };
  });
}
