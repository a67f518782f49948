import { type Critiqued } from '../../critique/judge.js';
import { type CritiqueTask } from '../../critique/task.js';
import type { Model } from '../../model/model.js';
import { type Models } from '../../model/open.js';
import type { Outcome } from '../../result.js';
import type { Env } from '../../settings/env.js';
import type { Settings, SettingsInput } from '../../settings/settings.js';
export type { CritiqueTask } from '../../critique/task.js';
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
export declare function runCritique(task: CritiqueTask, settings: Settings, surroundings: {
    env: Env;
    model?: Model;
    signal?: AbortSignal | undefined;
}): Promise<{
    judgement: Critiqued;
    models: Models;
}>;
export declare function outcomeOf(judgement: Critiqued): Outcome;
export declare function withCheapModel(settings: Settings, env: Env): Settings;
