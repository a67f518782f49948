import { withControlQuestion } from '../../stages/audit/control.js';
import { type CritiqueResult, judgeTask } from '../../jobs/critique/judge.js';
import { type CritiqueTask, checkTask } from '../../jobs/critique/task.js';
import { CHEAP_MODEL } from '../../adapters/model/catalogue.js';
import { mainEndpoint } from '../../adapters/model/endpoint.js';
import type { Model } from '../../adapters/model/model.js';
import { type Models, openModels } from '../../adapters/model/open.js';
import type { Outcome } from '../../core/result/review.js';
import type { Env } from '../../core/settings/env.js';
import { resolveSettings } from '../../core/settings/resolve.js';
import type { Settings, SettingsInput } from '../../core/settings/settings.js';
import { redactAll, redactor } from '../../core/text/redact.js';
import { deadlineOf, knownSecrets } from '../services.js';

export type { CritiqueTask } from '../../jobs/critique/task.js';

export interface CritiqueOptions {
  model: Model;
  settings?: SettingsInput;
  /** Ends the model's call, and rejects with its reason. */
  signal?: AbortSignal;
}

/**
 * Judges whether a finished task did what was asked. A model's failure gives the verdict `unknown`;
 * it rejects only for a malformed task or setting.
 */
export async function critique(
  task: CritiqueTask,
  { model, settings = {}, signal }: CritiqueOptions,
): Promise<Outcome> {
  const { judgement } = await runCritique(checkTask(task), resolveSettings(settings), {
    env: process.env,
    model,
    signal,
  });
  signal?.throwIfAborted();
  return outcomeOf(judgement);
}

export async function runCritique(
  task: CritiqueTask,
  settings: Settings,
  runtime: { env: Env; model?: Model; signal?: AbortSignal | undefined },
): Promise<{ judgement: CritiqueResult; models: Models }> {
  const redact = redactor(knownSecrets(settings, runtime.env));
  const models = openModels(settings, {
    ...runtime,
    signal: deadlineOf(settings, performance.now(), runtime.signal),
    redact,
  });
  // Redacted before it is clipped, which could cut a secret in two.
  const judgement = await judgeTask(redactAll(task, redact), withControlQuestion(models.asker));
  return { judgement: redactAll(judgement, redact), models };
}

export function outcomeOf(judgement: CritiqueResult): Outcome {
  if (judgement.ok) return judgement.outcome;
  const { reason, remedy } = judgement.fault;
  return { verdict: 'unknown', missing_items: [], suggested_follow_up: `${reason} ${remedy}`.trim() };
}

export function withCheapModel(settings: Settings, env: Env): Settings {
  if (settings.model || mainEndpoint(settings, env).provider !== 'anthropic') return settings;
  return { ...settings, model: CHEAP_MODEL };
}
