import type { Place } from '../sandbox/sandbox.js';
import type { Tree } from '../tree.js';
export interface Copy extends Place {
    remove(): void;
}
/** Every path under a folder, with a stamp that any write changes. */
export type Listing = Map<string, string>;
export declare function makeCopy(tree: Tree): Promise<Copy>;
export declare function listCopy({ directory }: Copy): Listing;
/** The paths of `before` that have been written or removed since. */
export declare function alteredPaths(before: Listing, after: Listing): string[];
/** False when some cannot be removed. */
export declare function removeLeftovers({ directory }: Copy, before: Listing, after: Listing): boolean;
/** Those of a copy's paths that are in the repository, from its root. */
export declare function inTree(paths: Iterable<string>): string[];
