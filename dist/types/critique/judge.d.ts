import type { Asker } from '../model/asker.js';
import { type Fault, type Outcome } from '../result.js';
import type { CritiqueTask } from './task.js';
export type Critiqued = {
    ok: true;
    outcome: Outcome;
} | {
    ok: false;
    fault: Fault;
};
export declare function judgeTask(task: CritiqueTask, asker: Asker): Promise<Critiqued>;
