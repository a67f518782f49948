import type { Settings } from '../settings.js';
import { type RawSettings } from '../settings/resolve.js';
import type { GitHub } from './client.js';
type Env = Record<string, string | undefined>;
/** Connects to `owner/repo`, a URL or else origin, and reads the default branch's config without its commands. */
export declare function openRepository(named: string | undefined, given: RawSettings, env: Env): Promise<{
    github: GitHub;
    settings: Settings;
    notices: string[];
}>;
export {};
