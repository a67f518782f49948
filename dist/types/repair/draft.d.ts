import type { Edit, Refusal } from '../diff/edit-blocks.js';
import type { FileDiff } from '../diff/parse.js';
import type { Tree } from '../workspace/tree.js';
export interface Patch {
    kind: 'patch';
    tree: Tree;
    /** The new text of each edited file; null where it is deleted. */
    files: Map<string, string | null>;
    diff: FileDiff[];
    /** What `git apply` takes on head. */
    text: string;
    /** The code that it adds and removes, without comments and spacing. Empty if it changes nothing else. */
    essence: string;
}
export interface Unapplied extends Refusal {
    kind: 'unapplied';
    /** The generator's reply. */
    text: string;
}
export type Draft = Patch | Unapplied;
/** Applies every edit to `head`, in order, or none. */
export declare function applyEdits(head: Tree, edits: Edit[]): Promise<Patch | Refusal>;
