import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readText } from './case-file.js';
import { UsageError } from './usage-error.js';

const cause = z.string().nullish();

/** The part of a `Review` that is scored. The rest is kept for whoever reads a disagreement. */
export const reviewSchema = z.looseObject({
  verdict: z.enum(['missing', 'unknown', 'partial', 'satisfied']),
  reason: z.string().nullable(),
  cause,
  requirements: z.array(
    z.looseObject({ quote: z.string(), core: z.boolean(), status: z.string(), explanation: z.string(), cause }),
  ),
  usage: z.looseObject({
    model: z.string().nullable(),
    calls: z.number().nullable(),
    input_tokens: z.number().nullable(),
    cost: z.number().nullable(),
    seconds: z.number(),
  }),
});

const resultSchema = z.object({
  version: z.literal(1),
  case: z.string(),
  inputs: z.string(),
  setup: z.string(),
  attempts: z.number(),
  finished: z.iso.datetime(),
  review: reviewSchema,
});

/** Whether this review came from an outage or a crash. */
export function hasFault(review) {
  return [review, ...review.requirements].some((part) => ['model', 'timeout', 'internal'].includes(part.cause));
}

/** One judge's results: a file for each case and setup, so other settings neither reuse nor overwrite them. */
export function openResults(root, judgeName) {
  const folder = join(root, judgeName);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  const stored = names
    .map((name) => readResult(join(folder, name)))
    .sort((a, b) => b.finished.localeCompare(a.finished));

  return {
    /** The newest result for the case as it stands: under `setup`, or else under any. */
    find: ({ name, inputs }, setup) =>
      stored.find((result) => result.case === name && result.inputs === inputs && (!setup || result.setup === setup)),

    save({ name, inputs }, { setup, attempts, review }) {
      const result = { version: 1, case: name, inputs, setup, attempts, finished: new Date().toISOString(), review };
      const path = join(folder, `${name.replaceAll('/', '+')}.${inputs}.${setup}.json`);
      mkdirSync(folder, { recursive: true });
      // An interrupted run must not leave half a file.
      writeFileSync(`${path}.${process.pid}`, `${JSON.stringify(result, null, 2)}\n`);
      renameSync(`${path}.${process.pid}`, path);
      return result;
    },
  };
}

function readResult(path) {
  try {
    return resultSchema.parse(JSON.parse(readText(path)));
  } catch {
    throw new UsageError(`${path} is not a result that this version reads. Remove it, or name another folder.`);
  }
}
