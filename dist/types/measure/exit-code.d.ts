import type { FileDiff } from '../diff/parse.js';
import type { TestCheck } from '../result/checks.js';
import type { Tree } from '../workspace/tree.js';
import type { Observation, Observe } from './runs.js';
export interface Comparison {
    base: Tree;
    head: Tree;
    files: FileDiff[];
}
export type Judgement = Pick<TestCheck, 'status' | 'basis' | 'summary'>;
export declare function notMeasured(summary: string): Judgement;
export declare function evidenceOf({ command, exitCode, output, }: Observation): Pick<TestCheck, 'command' | 'exit_code' | 'output'>;
export declare function commandFailed({ exitCode, timedOut }: Observation): boolean;
/** Head's first run, or the second if only the first failed where base does not. */
export declare function steadyRun<O extends Observation>({ base, head }: Comparison, observe: (tree: Tree, again?: 'again') => Promise<O>): Promise<O>;
/** For a run that no report explains. Only a command that passes on base can be broken by the change. */
export declare function judgeByExitCode(observed: Observation, { base }: Comparison, observe: Observe): Promise<Judgement>;
