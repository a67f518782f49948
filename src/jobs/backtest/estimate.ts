import { matchSkipRules } from '../gate/exemptions.js';
import type { MergedPull } from '../../adapters/hosts/host.js';
import type { Price } from '../../adapters/model/catalogue.js';
import { dollars, dotted, list, paragraph, present } from '../../core/render/document.js';
import { terminalPen as pen, type TerminalOptions, toTerminal } from '../../core/render/terminal.js';
import type { Settings } from '../../core/settings/settings.js';
import { count } from '../../core/text/clip.js';
import { budgetLeft, FORMAT_VERSION, type Plan } from './records.js';

// Rules of thumb, in tokens. The output includes thinking.
const PER_ISSUE = { input: 2000, output: 1500 };
const PER_READING = { input: 5000, output: 1500 };
const PER_CHANGED_LINE = 20;
// The judgement, and one more for a round of tools, a second look or the description.
const READINGS = 2;

export interface Estimate {
  version: typeof FORMAT_VERSION;
  repository: string;
  model: string | null;
  /** USD; null for an unpriced model, as is `at_most`. */
  cost: number | null;
  /** What max-cost and the budget let this run spend. */
  at_most: number | null;
  budget_left: number;
  /** Those still to audit. */
  pulls: { number: number; title: string; url: string; changed_lines: number; tokens: number; cost: number | null }[];
}

/** From the size of each change alone, so it needs no model and no download. */
export function estimate(pulls: MergedPull[], plan: Plan, settings: Settings, price: Price | null): Estimate {
  const audited = pulls.filter((pull) => !matchSkipRules({ ...pull, draft: false }, settings.skip));
  const rows = audited.map(({ number, title, url, changedLines, links }) => {
    const output = links * PER_ISSUE.output + READINGS * PER_READING.output;
    const wanted = links * PER_ISSUE.input + READINGS * (PER_READING.input + changedLines * PER_CHANGED_LINE);
    const input = Math.min(wanted, settings['token-budget']);
    const cost = price && Math.min((input * price.input + output * price.output) / 1e6, settings['max-cost']);
    return { number, title, url, changed_lines: changedLines, tokens: input + output, cost };
  });
  const left = budgetLeft(plan);
  return {
    version: FORMAT_VERSION,
    repository: plan.repository,
    model: plan.model,
    cost: price && totalOf(rows.map(({ cost }) => cost ?? 0)),
    at_most: price && totalOf([Math.min(left, rows.length * settings['max-cost'])]),
    budget_left: totalOf([left]),
    pulls: rows,
  };
}

/** Dollars, without the noise of floating point. */
export function totalOf(costs: number[]): number {
  return Number(costs.reduce((sum, cost) => sum + cost, 0).toFixed(6));
}

export function renderEstimate(estimate: Estimate, options: TerminalOptions): string {
  const rows = estimate.pulls.map(({ number, title, changed_lines: lines, cost }) =>
    dotted([`#${number} ${pen.prose(title)}`, count(lines, 'changed line'), cost !== null && dollars(cost)]),
  );
  return toTerminal([...list(rows), ...paragraph(pen.prose(estimateSentence(estimate)))], options);
}

/** Plain text. */
export function estimateSentence({ pulls, model, cost, at_most: atMost, budget_left: left }: Estimate): string {
  if (pulls.length === 0) return 'There is no pull request left to audit.';
  const thousands = Math.round(pulls.reduce((sum, { tokens }) => sum + tokens, 0) / 1000).toLocaleString('en-US');
  const work = `Rough estimate for ${count(pulls.length, 'pull request')}${model ? ` with ${model}` : ''}: ${thousands}k tokens`;
  if (cost === null) return `${work}. For a cost, give --price.`;
  return present([
    `${work}, ${dollars(cost)}.`,
    cost > 0 && `The limits stop it at ${dollars(atMost)}.`,
    cost > left && 'To finish, it will probably need a larger --budget.',
  ]).join(' ');
}
