import { type Language } from '../guards/languages.js';
import type { Asker } from '../model/asker.js';
import type { Tree } from '../workspace/tree.js';
export interface Interest {
    /** The issue or the accusations: the code that it names is shown. */
    text: string;
    /** More files to show, if the tree has them. */
    paths: string[];
    prefix: string;
    language: Language | null;
}
/** Characters for the issue, and as many for the code. */
export declare function roomFor(asker: Asker): number;
/** Enough of a tree to write a test for it without asking for more, in about `room` characters. */
export declare function describeTree(tree: Tree, interest: Interest, room: number): Promise<string>;
