import { type Described } from '../audit/description.js';
import type { Memory } from '../gate/memory.js';
import type { Checks, Proof, Requirement } from '../result.js';
import type { Context } from './request.js';
import type { FixedSpecs } from './specs.js';
type Judged = NonNullable<Memory['judged']>;
export interface Examined {
    judged: Judged;
    /** Null when nothing was proved on this content, although `proved` may hold probes for later. */
    proof: Proof | null;
    proved: Memory['proved'];
    reused: boolean;
}
/** The findings for this content: remembered, or else read and then proved. */
export declare function examine(context: Context, fixed: FixedSpecs, checks: Checks | null): Promise<Examined>;
/** The description's declared scope and unsupported claims. It has its own key, so editing it re-judges nothing else. */
export declare function examineDescription(context: Context, { judged, reused }: Examined, checks: Checks | null): Promise<Described & {
    key: string;
}>;
/** The statuses that the verdict is derived from. */
export declare function standing({ issues, waivers }: Context, requirements: Requirement[], described: Described): Requirement[];
export {};
