import type { Attempt, Gate } from '../../core/loop/attempt.js';
import type { Proposal } from '../../core/loop/loop.js';
import { type Critique } from '../../core/loop/scoring.js';
import type { Answer } from '../../adapters/model/asker.js';
import type { Models } from '../../adapters/model/open.js';
import type { Round } from '../../core/result/repair.js';
import type { Criterion, Settings } from '../../core/settings/settings.js';
import { type Source } from './sources.js';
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
export type RefineContext = RefineInput & RefineServices & {
    criteria: Criterion[];
};
export declare function generateDraft(context: RefineContext, history: Attempt<string>[]): Promise<Proposal<string>>;
export declare function criticiseDraft(context: RefineContext, draft: string, gates: Gate[], history: Attempt<string>[]): Promise<Answer<Critique>>;
