import type { Fault } from '../result.js';
import type { Settings } from '../settings.js';
import type { Run } from './run.js';
export interface Config {
    /** With a fault, only the essential ones are the user's. */
    settings: Settings;
    fault: Fault | null;
}
/** `text` is the default branch's file, so a pull request cannot loosen its own gate. */
export declare function readConfig({ given, configPath }: Run, text: string | null): Config;
/** What is wrong with the config file as a pull request leaves it. */
export declare function proposalFault(text: string, path: string): Fault | null;
