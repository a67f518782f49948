import { type Language } from '../guards/languages.js';
import type { Settings } from '../settings.js';
import type { Change, Tree } from '../workspace/tree.js';
/** How this project runs one test file. */
export interface Stack {
    /** `{file}` stands for the file. */
    template: string;
    /** Exits with 0 when the test runner is installed. */
    ready: string;
    /** Null when a given command does not tell. */
    language: Language | null;
}
export declare function findStack({ base, files }: Change, settings: Settings): Promise<Stack | null>;
/** The command for one file, to be run in the working directory. */
export declare function commandFor(file: {
    path: string;
    source: string;
}, stack: Stack, settings: Settings): string;
/** What goes before a command so that it works from the repository's root. */
export declare function stepInto(settings: Settings): string;
/** The working directory with a closing slash; empty for the root. */
export declare function prefixOf(settings: Settings): string;
export declare function textOf(tree: Tree, path: string): Promise<string>;
