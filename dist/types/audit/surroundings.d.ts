import type { Spec } from '../result.js';
import type { Change } from '../workspace/tree.js';
/** Code outside the `diff` listing that uses the names in the requirements: the answer often lies there. */
export declare function relatedCode(change: Change, specs: Spec[], diff: string, room: number): Promise<string>;
/** Every other file of a small repository; of a large one, those beside the changed files. */
export declare function nearbyPaths(change: Change): Promise<string>;
