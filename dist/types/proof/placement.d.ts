import type { Change, Tree } from '../workspace/tree.js';
/** Why this file cannot be a probe, in words for its writer; null when it can. */
export declare function objectionTo({ path, source }: {
    path: string;
    source: string;
}, { base, head }: Change, place: {
    prefix: string;
    taken: ReadonlySet<string>;
}): Promise<string | null>;
/** A link, submodule or file is in the way. A text file at the path itself is not: the author may adopt a probe. */
export declare function isObstructed(path: string, tree: Tree): Promise<boolean>;
