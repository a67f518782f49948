import type { Memory } from '../gate/memory.js';
import type { Fault, Spec, Verdict } from '../result.js';
import type { Context } from './request.js';
export interface FixedSpecs {
    specs: Spec[];
    entries: Memory['specs'];
    /** By ref, the issues whose requirements could not be fixed. */
    faults: Map<string, Fault>;
}
/** Each issue's requirements: remembered until the issue changes, else asked for without showing the change. */
export declare function fixSpecs({ issues, memory, services }: Context): Promise<FixedSpecs>;
/** A fault keeps the earlier entry, for its ids. Finding no requirement is kept only if the verdict is not `unknown`. */
export declare function rememberSpecs({ entries, faults }: FixedSpecs, earlier: Memory['specs'], verdict: Verdict): Memory['specs'];
