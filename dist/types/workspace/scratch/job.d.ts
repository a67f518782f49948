import type { Settings } from '../../settings.js';
import type { Redact } from '../../text/redact.js';
import type { Job, Run } from '../runner.js';
import type { Furnished, Sandbox } from '../sandbox/sandbox.js';
import type { Tree } from '../tree.js';
import { type Copy, type Listing } from './copy.js';
export type NotRun = Extract<Run, {
    kind: 'not-run';
}>;
export declare const OUT_OF_TIME: NotRun;
export interface Context {
    settings: Settings;
    signal: AbortSignal;
    redact: Redact;
}
/** A scratch copy in which setup has run, and how it looked then. */
export interface Prepared extends Furnished {
    kind: 'prepared';
    copy: Copy;
    listing: Listing;
}
export declare function prepare(tree: Tree, sandbox: Sandbox, context: Context): Promise<Prepared | NotRun>;
/** `reusable` says that the copy is again exactly as setup left it. */
export declare function runJob(job: Job, prepared: Prepared, context: Context): Promise<{
    run: Run;
    reusable: boolean;
}>;
