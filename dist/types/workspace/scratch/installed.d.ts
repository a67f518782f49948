import { type Place } from '../sandbox/sandbox.js';
export declare const COMPILED: RegExp;
/** Something that was installed for the checkout and that git does not track. */
export interface Installed {
    kind: 'node' | 'python' | 'vendor' | 'built';
    source: string;
    /** From the repository's root; null for an activated virtual environment outside it. */
    path: string | null;
}
export declare function findInstalled(checkout: string | null, env: NodeJS.ProcessEnv): Promise<Installed[]>;
/** Where each goes in a scratch copy. One whose place the tree has taken, or reaches by a symlink, is left out. */
export declare function placesFor(installed: Installed[], place: Place): {
    item: Installed;
    copy: string;
}[];
export declare function copyInstalled({ source }: Installed, copy: string): Promise<void>;
