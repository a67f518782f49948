import type { Settings } from '../settings.js';
import type { Plan } from './records.js';
/** Digests rather than values, since a command can hold a secret. */
export declare function settingDigests(settings: Settings): Plan['settings'];
export type Basis = Pick<Plan, 'url' | 'model' | 'settings'>;
/** The names of whatever keeps two sets of results out of one report. */
export declare function differences(one: Basis, other: Basis): string[];
