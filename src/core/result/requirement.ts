import { z } from 'zod';
import { digest } from '../text/digest.js';
import { causeSchema } from './causes.js';

/** The ref of the team's standing rules, which are judged as one more issue. */
export const RULES = 'rules';

export const statusSchema = z.enum(['met', 'unmet', 'needs-human', 'not-examined', 'waived', 'deferred']);
export type Status = z.infer<typeof statusSchema>;

export const linesSchema = z.object({
  kind: z.literal('lines'),
  path: z.string(),
  /** `base` cites lines that the change removed, numbered as in the merge base. */
  side: z.enum(['head', 'base']),
  start: z.number(),
  end: z.number(),
  quote: z.string(),
  /** False when the lines were already in the repository. */
  changed: z.boolean(),
  /** Set on the lines of a regression that rely on the old behaviour. */
  relies: z.boolean().optional(),
});
export type CitedLines = z.infer<typeof linesSchema>;

const counterexampleSchema = z.object({
  kind: z.literal('counterexample'),
  input: z.string(),
  expected: z.string(),
  actual: z.string(),
  /** False when `actual` was traced by reading. */
  ran: z.boolean(),
});
export type Counterexample = z.infer<typeof counterexampleSchema>;

export const evidenceSchema = z.discriminatedUnion('kind', [
  linesSchema,
  counterexampleSchema,
  z.object({ kind: z.literal('changed-files'), count: z.number() }),
  /** A search that code ran over the head commit and that found nothing. `glob` null is the whole tree. */
  z.object({ kind: z.literal('search'), text: z.string(), glob: z.string().nullable() }),
  z.object({ kind: z.literal('check'), check: z.enum(['test', 'lint', 'coverage']), summary: z.string() }),
  /** A probe that fails on base; `passes` is its outcome on head. */
  z.object({ kind: z.literal('probe'), path: z.string(), passes: z.boolean() }),
  /** One of the author's new tests, which fails on base and passes on head. */
  z.object({ kind: z.literal('test'), name: z.string() }),
]);
export type Evidence = z.infer<typeof evidenceSchema>;

/** What an issue asks, fixed before the change is seen. */
export const specSchema = z.object({
  /** `#42`, `owner/repo#42` or a file name. */
  issue: z.string(),
  /** `R1`, `R2`, ..., or a spec file's own id: unique within its issue. */
  id: z.string(),
  text: z.string(),
  quote: z.string(),
  core: z.boolean(),
  /** `tests-pass` and the kinds after it are decided by measurement. `coverage` is that of the changed lines. */
  kind: z.enum(['behaviour', 'artifact', 'constraint', 'tests-pass', 'lint-clean', 'coverage', 'total-coverage']),
  /** The percentage that a coverage requirement names. */
  threshold: z.number().nullable(),
  /** The maintainer's comment that holds the quotation, if the issue itself does not. */
  amendment: z.object({ author: z.string(), url: z.string() }).nullable(),
  /** The name of the picture that asks for it, where no words do. `quote` is then empty. */
  picture: z.string().optional(),
  /** Another passage of the issue that says the opposite of `quote`. A person must then decide. */
  contradicted_by: z.string().optional(),
});
export type Spec = z.infer<typeof specSchema>;

export const waiverSchema = z.object({
  by: z.string(),
  reason: z.string(),
  url: z.string(),
  /** Given by the pull request's own author. */
  own: z.boolean(),
});

export const requirementSchema = specSchema.extend({
  status: statusSchema,
  basis: z.enum(['read', 'ran', 'measured']).nullable(),
  explanation: z.string(),
  evidence: z.array(evidenceSchema),
  /** The next step when unmet; the remedy when not examined. */
  follow_up: z.string().nullable(),
  /** The id of another unmet requirement of the same issue, which reports the fault that breaks this one too. */
  same_fault_as: z.string().optional(),
  /** Set on an unmet requirement whose ordinary use works, and that fails only in a case which the issue does not name. */
  edge_case: z.literal(true).optional(),
  /** Set only when not examined. */
  cause: causeSchema.nullable(),
  waiver: waiverSchema.nullable(),
  /** The status before the latest push, if it differed. */
  was: statusSchema.nullable(),
});
export type Requirement = z.infer<typeof requirementSchema>;

export const findingSchema = z.object({
  kind: z.enum([
    'regression',
    'out-of-scope',
    'unsupported-claim',
    'weakened-check',
    'gate-edited',
    'test-needs-update',
    'vacuous-test',
  ]),
  summary: z.string(),
  basis: z.enum(['read', 'ran', 'measured']),
  evidence: z.array(evidenceSchema),
  /** Only a regression has these. `id` is `B1`, `B2`, ..., and stays the same across pushes. */
  id: z.string().optional(),
  follow_up: z.string().optional(),
  waiver: waiverSchema.optional(),
});
export type Finding = z.infer<typeof findingSchema>;

/** What the issue was opened to get is not there. An edge case is required, but is never core. */
export function isCoreGap({ status, core, edge_case }: Requirement): boolean {
  return status === 'unmet' && core && !edge_case;
}

/** Shown by a run, and not waived. */
export function isConfirmedRegression({ kind, basis, waiver }: Finding): boolean {
  return kind === 'regression' && basis === 'ran' && !waiver;
}

/** Whether the finding comes from an existing test that now fails. */
export function isFromExistingTest({ evidence }: Finding): boolean {
  return evidence.some(({ kind }) => kind === 'check');
}

/** An existing test now fails, and the model could not say whether the issue asked for that. */
export function isUnclassifiedTestFailure(finding: Finding): boolean {
  return finding.kind === 'regression' && finding.basis === 'read' && !finding.waiver && isFromExistingTest(finding);
}

export function counterexamplesIn({ evidence }: { evidence: Evidence[] }): Counterexample[] {
  return evidence.filter((item) => item.kind === 'counterexample');
}

/** A name that is unique across issues: `#42/R2`. */
export function fullId(spec: Pick<Spec, 'issue' | 'id'>): string {
  return `${spec.issue}/${spec.id}`;
}

/** Changes when the requirement does, and only then. */
export function fingerprint({ issue, quote, text }: Spec): string {
  return digest([issue, quote, text]);
}
