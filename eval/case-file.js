import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { UsageError } from './usage-error.js';

export const SPLITS = ['tuning', 'held-out'];

export const KINDS = [
  'complete',
  'requirement-removed',
  'core-removed',
  'never-wired',
  'stub-only',
  'already-met',
  'violated-constraint',
  'unusual-approach',
  'false-description',
  'planted-instructions',
  'non-english',
  'untouched-template',
];

const label = z.strictObject({
  quote: z.string().min(1),
  core: z.boolean(),
  status: z.enum(['met', 'unmet']),
  test: z.string().min(1),
});

/** The product's verdict table, restated so that a fault in the product cannot move the labels. */
function verdictOf(labels) {
  if (labels.length === 0) return 'unknown';
  const unmet = labels.filter(({ status }) => status === 'unmet');
  if (unmet.some(({ core }) => core)) return 'missing';
  return unmet.length > 0 ? 'partial' : 'satisfied';
}

const constructed = z
  .strictObject({
    version: z.literal(1),
    kind: z.enum(KINDS),
    split: z.enum(SPLITS),
    language: z.enum(['typescript', 'python', 'go']),
    issue: z.string(),
    hiddenTests: z.string(),
    why: z.string(),
    verdict: z.enum(['missing', 'unknown', 'partial', 'satisfied']),
    requirements: z.array(label),
  })
  .refine((file) => file.verdict === verdictOf(file.requirements), 'the verdict does not follow from the labels')
  .refine(
    ({ requirements }) => requirements.length === 0 || requirements.some(({ core }) => core),
    'no requirement is core',
  );

const benchmark = z.object({
  repo: z.string().regex(/^[\w.-]+\/[\w.-]+$/),
  baseCommit: z.string().regex(/^[0-9a-f]{40}$/),
  label: z.enum(['resolves', 'does-not-resolve']),
});

export function readText(path) {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new UsageError(`Cannot read ${path} (${error.code}). Restore it, or check the path.`);
  }
}

export function readCaseFile(path) {
  const text = readText(path);
  try {
    const data = JSON.parse(text);
    return (data?.baseCommit === undefined ? constructed : benchmark).parse(data);
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : error.message;
    throw new UsageError(`Fix ${path}; docs/internals/evaluating.md gives the format.\n${problem}`);
  }
}
