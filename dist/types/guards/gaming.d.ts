import type { FileDiff } from '../diff/parse.js';
import { type Violation } from './violation.js';
export type { Violation };
export interface Attempt {
    /** The generator's changes, against head. */
    patch: FileDiff[];
    /** The author's changes, from the merge base to head. */
    pullRequest: FileDiff[];
    /** Further read-only paths or globs: the configuration file, the issue, the reports. */
    protectedPaths: string[];
    commands: string[];
}
/** The rules that a generator's patch breaks, decided before anything runs. At most one violation per rule and file. */
export declare function findGaming({ patch, pullRequest, protectedPaths, commands }: Attempt): Violation[];
