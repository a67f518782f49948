import { z } from 'zod';
import type { Model } from '../../adapters/model/model.js';
import type { CheckResult } from '../../jobs/refine/drafts.js';
import { type Refinement, refineText } from '../../jobs/refine/refine.js';
import type { Source } from '../../jobs/refine/sources.js';
import type { Round } from '../../core/result/repair.js';
import { resolveSettings } from '../../core/settings/resolve.js';
import type { SettingsInput } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { openServices } from '../services.js';

export interface RefineTask {
  task: string;
  /** Judged as it is in the first round. */
  draft?: string;
  /** Numbered in this order. Claims must cite them. */
  sources?: Source[];
}

export interface RefineOptions {
  model: Model;
  /** Default: `model`. */
  critic?: Model;
  /** An objective gate. If it throws, the draft has failed and the generator is shown the error. */
  check?: (draft: string) => CheckResult | Promise<CheckResult>;
  /** `criteria`, `max-iterations`, `target-score` and the limits. No config file is read. */
  settings?: SettingsInput;
  onRound?: (round: Round) => void;
  /** Ends the loop, and rejects with its reason. */
  signal?: AbortSignal;
}

const taskSchema = z.strictObject({
  task: z.string(),
  draft: z.string().optional(),
  sources: z.array(z.object({ name: z.string(), text: z.string() })).default([]),
});
const checkResultSchema = z.object({ passed: z.boolean(), output: z.string().default('') });

/** Improves a text until a critic's score reaches the target. Rejects, with a SetupError, only for a wrong argument. */
export async function refine(task: RefineTask, options: RefineOptions): Promise<Refinement> {
  const parsed = taskSchema.safeParse(task);
  if (!parsed.success) throw new SetupError(`Correct the task given to refine():\n${z.prettifyError(parsed.error)}`);
  const { model, critic, check, signal, onRound = () => {} } = options;
  const settings = resolveSettings(options.settings ?? {});
  const services = openServices(settings, {
    env: process.env,
    checkout: null,
    untrusted: false,
    progress() {},
    model,
    critic,
    signal,
  });
  try {
    const refinement = await refineText(
      { ...parsed.data, settings, check: check && guarded(check) },
      { ...services, onRound },
    );
    signal?.throwIfAborted();
    return refinement;
  } finally {
    services.close();
  }
}

function guarded(check: NonNullable<RefineOptions['check']>): (draft: string) => Promise<CheckResult> {
  return async (draft) => {
    const result = await Promise.resolve(draft)
      .then(check)
      .catch((error: unknown) => ({ passed: false, output: String(error) }));
    const parsed = checkResultSchema.safeParse(result);
    if (!parsed.success)
      throw new SetupError('The check given to refine() must return { passed: boolean, output?: string }.');
    return parsed.data;
  };
}
