// Each function turns one released version of the stored state into the next. state.ts validates the result.
import { z } from 'zod';
import { type FailureReason, linkKindSchema, reasonNamed } from '../../core/result/records.js';
import { findingSchema, isConfirmedRegression } from '../../core/result/requirement.js';

type Stored = Record<string, unknown>;

export function fromVersion1({ ledger, baseline, memory }: Stored): Stored {
  const cache = z.looseObject({}).catch({}).parse(memory);
  return { version: 2, decisions: { ledger, baseline, specLists: cache.specs }, cache: { ...cache, version: 1 } };
}

const groundSchema = z
  .object({
    about: z.string(),
    held: z.object({ link: linkKindSchema, key: z.string(), since: z.string() }).nullable(),
    requirements: z.array(z.string()),
  })
  .transform(
    ({ about, held, requirements }): FailureReason =>
      held
        ? { kind: 'issue', ref: about, link: held.link, textKey: held.key, since: held.since, requirements }
        : reasonNamed(about),
  );

const version2Schema = z.object({
  decisions: z.object({
    ledger: z.looseObject({}).catch({}),
    specLists: z.unknown().optional(),
    baseline: z.looseObject({}).nullable().catch(null),
    ruling: z
      .looseObject({ grounds: z.array(groundSchema) })
      .nullable()
      .catch(null),
    regressions: z.array(z.object({ number: z.number(), marks: z.array(z.string()) })).catch([]),
  }),
  cache: z.object({ judged: z.object({ findings: z.array(findingSchema) }) }).catch({ judged: { findings: [] } }),
});

export function fromVersion2(stored: Stored): Stored {
  const { decisions, cache } = version2Schema.parse(stored);
  const { ledger, specLists, baseline, ruling, regressions } = decisions;
  return {
    version: 3,
    decisions: {
      commands: ledger,
      specLists,
      heldScope: baseline && { ...baseline, issues: baseline.pins },
      failure: ruling && { ...ruling, reasons: ruling.grounds },
      openRegressions: cache.judged.findings.filter(isConfirmedRegression),
      regressionNumbers: regressions.map(({ number, marks }) => ({ number, inputs: marks })),
      measuredTree: ledger.measured,
    },
    cache: stored.cache,
  };
}
