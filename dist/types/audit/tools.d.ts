import type { Tool } from '../model/asker.js';
import type { Match, Tree } from '../workspace/tree.js';
/** Bounded read, search and list over one tree. */
export declare function repositoryTools(tree: Tree): Tool[];
export declare function isSearchable(text: string): boolean;
export declare function showMatch({ path, line, text }: Match): string;
