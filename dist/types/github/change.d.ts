import { type OpenChange } from '../workspace/change.js';
import { type GitHub } from './client.js';
/** The change from the merge base, as git objects: the API's own diff stops at 300 files. */
export declare function loadChange(github: GitHub, pull: {
    base: string;
    head: string;
}, timeoutSeconds: number): Promise<OpenChange>;
