import type { Host } from './sandbox.js';
export declare const SANDBOX_HOME = "/issuegate/home";
export interface Caches {
    /** Host paths to show read-only where they are. */
    shown: string[];
    mounts(network: boolean): string[];
    variables(network: boolean): Record<string, string>;
}
/** Commands that can download get caches of their own; the others read the host's. */
export declare function openCaches(host: Host): Caches;
