import { type CritiqueResult } from '../../jobs/critique/judge.js';
import { type CritiqueTask } from '../../jobs/critique/task.js';
import type { Model } from '../../adapters/model/model.js';
import { type Models } from '../../adapters/model/open.js';
import type { Outcome } from '../../core/result/review.js';
import type { Env } from '../../core/settings/env.js';
import type { Settings, SettingsInput } from '../../core/settings/settings.js';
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
export declare function critique(task: CritiqueTask, { model, settings, signal }: CritiqueOptions): Promise<Outcome>;
export declare function runCritique(task: CritiqueTask, settings: Settings, runtime: {
    env: Env;
    model?: Model;
    signal?: AbortSignal | undefined;
}): Promise<{
    judgement: CritiqueResult;
    models: Models;
}>;
export declare function outcomeOf(judgement: CritiqueResult): Outcome;
export declare function withCheapModel(settings: Settings, env: Env): Settings;
