import { InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { number } from '../../../core/settings/values.js';
import type { Shard } from '../../../jobs/backtest/records.js';

export const DEFAULTS = { last: 20, budget: 5, out: 'issuegate-backtest' };
const MAX_LAST = 500;
// The most jobs that a workflow matrix may have.
const MAX_SHARDS = 256;

export interface BacktestOptions {
  last?: number;
  until?: string;
  budget?: number;
  estimate?: boolean;
  shard?: Shard;
  merge?: string[];
  out?: string;
  json?: boolean;
}

export function parseLast(text: string): number {
  return valid(number(z.number().int().min(1).max(MAX_LAST)), text, `Give a whole number from 1 to ${MAX_LAST}.`);
}

export function parseBudget(text: string): number {
  return valid(number(z.number().nonnegative(), '$'), text, 'Give US dollars, such as 5 or 0.50.');
}

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new InvalidArgumentError(
    `Give a part and the number of parts, such as 2/4. Count from 1, up to ${MAX_SHARDS}.`,
  );
}

/** A date reaches to the end of that day in UTC. */
export function parseUntil(text: string): string {
  const given = text.trim().toUpperCase();
  if (given === 'NOW') return new Date().toISOString();
  const time = z.iso.date().safeParse(given).success ? `${given}T23:59:59.999Z` : given;
  const advice = 'Give now, a date such as 2026-11-30, or a time with its zone such as 2026-11-30T18:00:00Z.';
  return new Date(valid(z.iso.datetime({ offset: true }), time, advice)).toISOString();
}

function valid<T>(schema: z.ZodType<T>, text: string, advice: string): T {
  const parsed = schema.safeParse(text);
  if (!parsed.success) throw new InvalidArgumentError(advice);
  return parsed.data;
}
