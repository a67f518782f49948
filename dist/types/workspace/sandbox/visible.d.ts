import { type Host } from './sandbox.js';
export declare const homeOf: (env: NodeJS.ProcessEnv) => string;
/** The host's paths that commands may read, and the folders inside them that must be covered. */
export declare function visiblePaths(host: Host, more: string[]): {
    shown: string[];
    covered: string[];
};
