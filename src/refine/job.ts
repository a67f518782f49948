import type { Models } from '../model/open.js';
import type { Round } from '../result.js';
import type { Criterion, Settings } from '../settings/settings.js';
import { digest } from '../text/digest.js';
import { describeSources, type Source } from './sources.js';

export interface CheckResult {
  passed: boolean;
  /** Shown to the generator when the check fails. */
  output?: string;
}

export interface RefineInput {
  task: string;
  /** Judged as it is in the first round. */
  draft?: string | undefined;
  sources: Source[];
  check?: ((draft: string) => CheckResult | Promise<CheckResult>) | undefined;
  settings: Settings;
}

export interface RefineServices {
  models: Pick<Models, 'asker' | 'critic' | 'usage'>;
  signal: AbortSignal;
  notices(): string[];
  onRound(round: Round): void;
}

export type Job = RefineInput & RefineServices & { criteria: Criterion[] };

/** The sources are never cut: a claim could rest on the part left out. */
export function describeTask({ task, sources }: Job): string {
  return [describeSources(sources), `The task:\n${task}`].filter(Boolean).join('\n\n');
}

export function subjectOf({ task, sources, criteria }: Job): string {
  return digest([task, sources.map(({ text }) => text), criteria.map(({ name }) => name)]);
}
