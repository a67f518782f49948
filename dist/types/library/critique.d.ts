import { type Judgement } from '../critique/judge.js';
import { type CritiqueTask } from '../critique/task.js';
import type { Env } from '../model/endpoint.js';
import type { Model } from '../model/model.js';
import { type Models } from '../model/open.js';
import type { Outcome } from '../result.js';
import type { Settings, SettingsInput } from '../settings.js';
export type { CritiqueTask } from '../critique/task.js';
export interface CritiqueOptions {
    model: Model;
    settings?: SettingsInput;
}
/**
 * Judges whether a finished task did what was asked. A model's failure gives the verdict `unknown`;
 * it rejects only for a malformed task or setting.
 */
export declare function critique(task: CritiqueTask, { model, settings }: CritiqueOptions): Promise<Outcome>;
export declare function runCritique(task: CritiqueTask, settings: Settings, surroundings: {
    env: Env;
    model?: Model;
}): Promise<{
    judgement: Judgement;
    models: Models;
}>;
export declare function outcomeOf(judgement: Judgement): Outcome;
