import { type Settings } from '../settings.js';
/** Settings by name, before validation. */
export type RawSettings = Record<string, unknown>;
/** Validates settings; `given` (inputs or flags) wins over `file`. An empty value counts as not given. */
export declare function resolveSettings(given: RawSettings, file?: RawSettings): Settings;
/** One sentence for each wrong name or value. Values are left out, since one may be a secret. */
export declare function problemsWith(raw: RawSettings): string[];
