import type { z } from 'zod';
import type { Memory } from '../gate/memory.js';
import type { Issue } from '../issue/issue.js';
import type { Asker, Question } from '../model/asker.js';
import type { Settings } from '../settings.js';
import type { Runner } from '../workspace/runner.js';
import type { Change } from '../workspace/tree.js';
import type { PublicName } from './public-names.js';
import type { Stack } from './stack.js';
/** What every step of probing works with. */
export interface Bench {
    issues: Issue[];
    change: Change;
    settings: Settings;
    stack: Stack;
    names: PublicName[];
    known: Memory['proved'];
    /** The paths of the probes so far. */
    taken: Set<string>;
    asker: Asker;
    ask: Ask;
    runner: Runner;
    today: string;
    progress(message: string): void;
}
/** A short question whose answer is remembered, so that a re-run cannot change its mind. Null on a fault. */
export type Ask = <T>(question: Question, schema: z.ZodType<T>) => Promise<T | null>;
export declare function remembering(asker: Asker, known: Record<string, unknown>): {
    ask: Ask;
    answers: Record<string, unknown>;
};
/** Stops running once commands keep hanging, so that probes cannot use up the whole run's time. */
export declare function impatient(runner: Runner): Runner;
