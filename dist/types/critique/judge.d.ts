import type { Asker } from '../model/asker.js';
import { type Fault, type Outcome } from '../result.js';
import type { CritiqueTask } from './task.js';
export type Judgement = {
    ok: true;
    outcome: Outcome;
} | {
    ok: false;
    fault: Fault;
};
export declare function judgeTask(task: CritiqueTask, tools: {
    asker: Asker;
    today: string;
}): Promise<Judgement>;
