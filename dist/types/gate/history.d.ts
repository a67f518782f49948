import type { Requirement } from '../result.js';
import type { Memory } from './memory.js';
/** Marks what became met or unmet with the latest push. A re-run on the same tree shows the same. */
export declare function markProgress(requirements: Requirement[], tree: string, earlier: Memory['history']): {
    requirements: Requirement[];
    history: Memory['history'];
};
