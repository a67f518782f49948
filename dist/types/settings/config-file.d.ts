import { type RawSettings } from './resolve.js';
export declare const DEFAULT_CONFIG_PATH = ".github/issuegate.yml";
export declare const CONFIG_VERSION = 1;
/** Reads a config file's text, or throws a SetupError that names the file and everything wrong in it. */
export declare function parseConfig(text: string, path: string): RawSettings;
