import { z } from 'zod';
import { type NotRead, VERDICTS } from '../../core/result/review.js';
import { causeSchema } from '../../core/result/causes.js';
import { requirementSchema } from '../../core/result/requirement.js';
import { type SettingName, type Settings, settingsIn } from '../../core/settings/settings.js';
import { digest } from '../../core/text/digest.js';

/** Of the results folder and of the report. */
export const FORMAT_VERSION = 1;

const version = z.literal(FORMAT_VERSION);
const dollars = z.number().nonnegative();

const haltSchema = z.object({
  kind: z.enum(['budget', 'rate-limit', 'model', 'setup']),
  reason: z.string(),
  remedy: z.string(),
});
/** Why a run ended with work left. */
export type Halt = z.infer<typeof haltSchema>;

/** What one results folder is about, and what has been spent on it. */
export const planSchema = z.object({
  version,
  repository: z.string(),
  url: z.url(),
  model: z.string().nullable(),
  fail_on: z.array(z.string()),
  /** A digest of each setting that bears on a result. */
  settings: z.record(z.string(), z.string()),
  last: z.number().int().positive(),
  until: z.iso.datetime().nullable(),
  shard: z.object({ index: z.number().int().positive(), count: z.number().int().positive().max(256) }),
  /** For all the shards together. */
  budget: dollars,
  /** By this shard over all its runs, with the attempts that gave no result. */
  spent: dollars,
  pulls: z.array(z.object({ number: z.number().int(), title: z.string(), url: z.string(), merged_at: z.string() })),
  notices: z.array(z.string()),
  stop: haltSchema.nullable(),
});
export type Plan = z.infer<typeof planSchema>;

/** The part of a Review that is kept. */
export const resultSchema = z.object({
  verdict: z.enum(VERDICTS),
  missing_items: z.array(z.string()),
  suggested_follow_up: z.string(),
  version,
  reason: z.string().nullable(),
  cause: causeSchema.nullable(),
  passed: z.boolean(),
  /** Absent in the results of releases before 0.3. */
  gate: z.object({ status: z.enum(['success', 'failure', 'error']) }).optional(),
  /** An outage had a part in it, so the next run tries again. */
  provisional: z.boolean(),
  issues: z.array(
    z.object({
      ref: z.string(),
      title: z.string(),
      url: z.string().nullable(),
      verdict: z.enum(VERDICTS),
      reason: z.string().nullable(),
    }),
  ),
  requirements: z.array(requirementSchema),
  change: z
    .object({
      base: z.string(),
      head: z.string().nullable(),
      files: z.number(),
      not_read: z.custom<NotRead[]>(Array.isArray),
    })
    .nullable(),
  notices: z.array(z.string()),
  usage: z.object({
    calls: z.number(),
    input_tokens: z.number(),
    output_tokens: z.number(),
    cost: dollars.nullable(),
    seconds: z.number(),
  }),
});
export type BacktestResult = z.infer<typeof resultSchema>;

export interface Progress {
  plan: Plan;
  /** By pull request number. */
  results: Map<number, BacktestResult>;
}

export type Shard = Plan['shard'];

/** By the number alone, so that a new merge moves nothing. Hashed, since issues and pull requests often alternate. */
export function belongsTo({ index, count }: Shard, number: number): boolean {
  return Number.parseInt(digest(number).slice(0, 8), 16) % count === index - 1;
}

/** The shards share nothing while they run, so each has an equal part of the budget. */
export function budgetOf({ budget, shard }: Pick<Plan, 'budget' | 'shard'>): number {
  return budget / shard.count;
}

export function budgetLeft(plan: Pick<Plan, 'budget' | 'shard' | 'spent'>): number {
  return Math.max(0, budgetOf(plan) - plan.spent);
}

const BEARING_ON_RESULTS: SettingName[] = [
  'fail-on',
  'no-issue',
  'paths',
  'skip',
  'allow-repos',
  'quote-private-issues',
  'max-cost',
  'token-budget',
  'context-window',
  ...settingsIn('Setup', 'Checks'),
];

/** Digests rather than values, since a command can hold a secret. */
export function settingDigests(settings: Settings): Plan['settings'] {
  return Object.fromEntries(BEARING_ON_RESULTS.map((name) => [name, digest(settings[name] ?? null)]));
}

export type Basis = Pick<Plan, 'url' | 'model' | 'settings'>;

/** The names of whatever keeps two sets of results out of one report. */
export function differences(one: Basis, other: Basis): string[] {
  return [
    ...(one.url.toLowerCase() === other.url.toLowerCase() ? [] : ['repository']),
    ...(one.model === other.model ? [] : ['model']),
    ...Object.keys(one.settings).filter(
      (name) => name in other.settings && one.settings[name] !== other.settings[name],
    ),
  ];
}
