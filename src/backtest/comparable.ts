import { type SettingName, type Settings, settingsIn } from '../settings/settings.js';
import { digest } from '../text/digest.js';
import type { Plan } from './records.js';

const BEARING_ON_RESULTS: SettingName[] = [
  'fail-on',
  'no-issue',
  'paths',
  'skip',
  'allow-repos',
  'quote-private-issues',
  'max-cost',
  'token-budget',
  'context-window',
  ...settingsIn('Setup', 'Checks'),
];

/** Digests rather than values, since a command can hold a secret. */
export function settingDigests(settings: Settings): Plan['settings'] {
  return Object.fromEntries(BEARING_ON_RESULTS.map((name) => [name, digest(settings[name] ?? null)]));
}

export type Basis = Pick<Plan, 'url' | 'model' | 'settings'>;

/** The names of whatever keeps two sets of results out of one report. */
export function differences(one: Basis, other: Basis): string[] {
  return [
    ...(one.url.toLowerCase() === other.url.toLowerCase() ? [] : ['repository']),
    ...(one.model === other.model ? [] : ['model']),
    ...Object.keys(one.settings).filter(
      (name) => name in other.settings && one.settings[name] !== other.settings[name],
    ),
  ];
}
