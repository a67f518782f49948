import type { Asker } from '../../adapters/model/asker.js';
import { type Fault, type Outcome } from '../../core/result/review.js';
import type { CritiqueTask } from './task.js';
export type CritiqueResult = {
    ok: true;
    outcome: Outcome;
} | {
    ok: false;
    fault: Fault;
};
export declare function judgeTask(task: CritiqueTask, asker: Asker): Promise<CritiqueResult>;
