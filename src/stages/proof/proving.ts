import type { z } from 'zod';
import type { Issue } from '../../core/result/issue.js';
import type { Asker, Question } from '../../adapters/model/asker.js';
import type { Probe } from '../../core/result/proof.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Prober } from '../../core/stacks/prober.js';
import type { SavedProbes } from './saved.js';
import { digest } from '../../core/text/digest.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Change } from '../../adapters/workspace/tree.js';
import type { PublicName } from './public-names.js';

const MAX_TIMEOUTS = 3;

/** What every step of proof works with. */
export interface Proving {
  issues: Issue[];
  change: Change;
  settings: Settings;
  stack: Prober;
  names: PublicName[];
  known: SavedProbes | null;
  /** The paths of the probes so far. */
  taken: Set<string>;
  asker: Asker;
  ask: Ask;
  runner: Runner;
  progress(message: string): void;
}

/** A short question whose answer is remembered, so that a re-run cannot change its mind. Null on a fault. */
export type Ask = <T>(question: Question, schema: z.ZodType<T>) => Promise<T | null>;

export function remembering(
  asker: Asker,
  known: Record<string, unknown>,
): { ask: Ask; answers: Record<string, unknown> } {
  const answers: Record<string, unknown> = {};
  const ask: Ask = async (question, schema) => {
    const key = digest([question.purpose, question.subject]);
    const recalled = schema.safeParse(known[key]);
    const answer = recalled.success ? { ok: true as const, value: recalled.data } : await asker.json(question, schema);
    if (!answer.ok) return null;
    answers[key] = answer.value;
    return answer.value;
  };
  return { ask, answers };
}

/** Stops running once commands keep hanging, so that probes cannot use up the whole run's time. */
export function impatient(runner: Runner): Runner {
  let timeouts = 0;
  return {
    async run(job) {
      if (timeouts >= MAX_TIMEOUTS)
        return { kind: 'not-run', cause: `Probing stopped after ${MAX_TIMEOUTS} runs timed out.` };
      const run = await runner.run(job);
      if (run.kind === 'timed-out') timeouts++;
      return run;
    },
  };
}

const SHAPE_A_RUN = ['setup-command', 'working-directory', 'command-timeout', 'pass-env', 'allow-network'] as const;

/** All that a result depends on, besides the probe itself. Trees are named by their content. */
interface RunInput {
  base: string;
  /** Null for what was written without seeing the change. */
  head: string | null;
  template: string;
  settings: Record<string, unknown>;
}

function runInput({ change, stack, settings }: Pick<Proving, 'change' | 'stack' | 'settings'>): RunInput {
  const chosen = Object.fromEntries(SHAPE_A_RUN.map((name) => [name, settings[name]]));
  return { base: change.base.id, head: change.head.id, template: stack.template, settings: chosen };
}

export function runningKey(proving: Pick<Proving, 'change' | 'stack' | 'settings'>): string {
  return digest(runInput(proving));
}

/** All that the writer saw: while it stands, asking again would be the same question. */
export function writingKey(kind: Probe['kind'], proving: Proving): string {
  return kind === 'accusation'
    ? runningKey(proving)
    : digest({ ...runInput(proving), head: null, names: proving.names });
}
