import type { Model } from '../../adapters/model/model.js';
import type { CheckResult } from '../../jobs/refine/drafts.js';
import { type Refinement } from '../../jobs/refine/refine.js';
import type { Source } from '../../jobs/refine/sources.js';
import type { Round } from '../../core/result/repair.js';
import type { SettingsInput } from '../../core/settings/settings.js';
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
/** Improves a text until a critic's score reaches the target. Rejects, with a SetupError, only for a wrong argument. */
export declare function refine(task: RefineTask, options: RefineOptions): Promise<Refinement>;
