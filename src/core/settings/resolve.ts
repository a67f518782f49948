import { closest, distance } from 'fastest-levenshtein';
import { serviceProblems } from './services.js';
import { SETTING_NAMES, type Settings, settingsSchema } from './settings.js';
import { SetupError } from './setup-error.js';

/** Settings by name, before validation. */
export type RawSettings = Record<string, unknown>;

/** Validates settings; `given` (inputs or flags) wins over `file`. An empty value counts as not given. */
export function resolveSettings(given: RawSettings, file: RawSettings = {}): Settings {
  const merged = { ...withoutEmpty(file), ...withoutEmpty(given) };
  refuseIfAny(problemsWith(merged));
  const settings = settingsSchema.parse(merged);
  refuseIfAny(serviceProblems(settings));
  return settings;
}

function refuseIfAny(problems: string[]): void {
  if (problems.length > 0) throw new SetupError(`${problems.join(' ')} Correct the setting and run again.`);
}

/** One sentence for each wrong name or value. Values are left out, since one may be a secret. */
export function problemsWith(raw: RawSettings): string[] {
  const unknown = Object.keys(raw)
    .filter((name) => !Object.hasOwn(settingsSchema.shape, name))
    .map((name) => `There is no setting "${name}".${didYouMean(name, SETTING_NAMES)}`);
  const issues = settingsSchema.safeParse(withoutEmpty(raw)).error?.issues ?? [];
  return [...unknown, ...issues.map((issue) => `Setting ${placeOf(issue.path)}: ${issue.message}.`)];
}

function placeOf(path: PropertyKey[]): string {
  return path.map((part) => (typeof part === 'number' ? `item ${part + 1}` : String(part))).join(', ');
}

function withoutEmpty(raw: RawSettings): RawSettings {
  const isEmpty = (value: unknown) =>
    value === undefined || value === null || (typeof value === 'string' && !value.trim());
  return Object.fromEntries(Object.entries(raw).filter(([, value]) => !isEmpty(value)));
}

/** A sentence, with its leading space, that offers the nearest name; empty when none is near. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const word = typed.slice(0, 100).toLowerCase();
  const nearest = closest(word, names);
  return distance(word, nearest) <= Math.max(2, word.length / 3) ? ` Did you mean "${nearest}"?` : '';
}
