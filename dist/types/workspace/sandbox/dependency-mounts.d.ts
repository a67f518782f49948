import type { Host, Place } from './sandbox.js';
/** Puts the checkout's dependencies into a scratch copy, and gives the mounts that this takes. */
export declare function dependencyMounts(host: Host, root: string): (place: Place) => Promise<string[]>;
