import { z } from 'zod';
import { type Issue, issueKey } from '../issue/issue.js';
import { fullId } from '../result/requirement.js';
import { digest } from '../text/digest.js';
import type { Cache } from '../state/cache.js';
import { fingerprint } from './waivers.js';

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
  readAt: z.string(),
  /** Commands up to this comment have been dealt with. */
  seen: z.number(),
  /** The requirements that the comment showed. */
  shown: z.array(shownSchema),
  bindings: z.array(bindingSchema),
  /** The tree that checks were measured on. */
  measured: z.string().nullable(),
});
export type Ledger = z.infer<typeof ledgerSchema>;

export const NO_LEDGER: Ledger = { readAt: '', seen: 0, shown: [], bindings: [], measured: null };

export function shownFor(issues: Issue[], memory: Cache): Shown[] {
  return issues.flatMap((issue) => {
    const specs = memory.specs.find((entry) => entry.issue === issue.ref)?.specs ?? [];
    const key = issueKey(issue);
    return specs.map((spec) => ({
      name: fullId(spec),
      fingerprint: fingerprint(spec),
      source: specs.some((other) => other !== spec && other.quote === spec.quote)
        ? null
        : digest([issue.ref, key, spec.quote]),
    }));
  });
}

/** Follows each waived requirement that was worded anew from the same passage of the same text. */
export function rebind<T extends Binding>(bindings: T[], shown: Shown[]): T[] {
  return bindings.map((binding) => ({
    ...binding,
    ...(shown.find((entry) => entry.fingerprint === binding.fingerprint) ??
      shown.find((entry) => entry.source !== null && entry.source === binding.source)),
  }));
}
