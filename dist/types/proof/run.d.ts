import type { Probe } from '../result.js';
import type { Settings } from '../settings.js';
import type { Runner } from '../workspace/runner.js';
import type { Tree } from '../workspace/tree.js';
/** A probe reports through a file, because most runners hide what a passing test prints. */
export declare const LOG_VARIABLE = "ISSUEGATE_PROBE_LOG";
export interface Observation {
    /**
     * `passed` and `failed` speak of the claim, and both mean that the control passed. `broken`: the control did not
     * pass, or the claim was skipped or cut short.
     */
    result: 'passed' | 'failed' | 'broken' | 'timed-out' | 'not-run';
    /** What the claim recorded before it asserted. */
    actual: string | null;
    /** For `not-run`, the cause. */
    output: string;
}
type Runnable = Pick<Probe, 'path' | 'source' | 'command'>;
interface Means {
    runner: Runner;
    settings: Settings;
}
/** Passes only if the control and the claim both ran to their end and the command succeeded. */
export declare function runProbe(probe: Runnable, tree: Tree, means: Means): Promise<{
    passed: boolean;
    output: string;
}>;
export declare function observe(probe: Runnable, tree: Tree, { runner, settings }: Means): Promise<Observation>;
export declare function probeSeconds(settings: Settings): number;
export {};
