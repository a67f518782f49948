import { type Command, InvalidArgumentError, Option } from 'commander';
import type { RawSettings } from '../../core/settings/resolve.js';
import {
  ONLY_FROM_FILE,
  SETTING_NAMES,
  type SettingGroup,
  type SettingName,
  type Settings,
  settingsIn,
  settingsSchema,
} from '../../core/settings/settings.js';
import { loadSettings } from '../config.js';

export function addSettingGroups(command: Command, groups: SettingGroup[]): Command {
  for (const group of groups) addSettings(command, settingsIn(group), `${group}:`);
  return command;
}

export function addSettings(command: Command, names: readonly SettingName[], heading = 'Options:'): Command {
  for (const name of names.filter((each) => !ONLY_FROM_FILE.includes(each))) {
    const schema = settingsSchema.shape[name];
    const fallback: unknown = schema.parse(undefined);
    const shown =
      ['string', 'number'].includes(typeof fallback) || name === 'fail-on' ? ` (default: ${String(fallback)})` : '';
    const option = new Option(
      `--${name} ${typeof fallback === 'boolean' ? '[boolean]' : '<value>'}`,
      `${schema.description}${shown}`,
    );
    // Commander would read --no-issue as the negation of --issue.
    option.negate = false;
    if (Array.isArray(fallback) || name === 'issue' || name === 'criteria') option.argParser(addLine);
    command.addOption(option.helpGroup(heading));
  }
  return command;
}

/** A repeated flag adds to its list. Each list setting takes one item on each line. */
function addLine(value: string, earlier: string | undefined): string {
  return earlier === undefined ? value : `${earlier}\n${value}`;
}

/** For a flag that names an input, where keeping only the last value would leave the first unchecked. */
export function onlyOnce(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Give this option only once.');
  return value;
}

/** The settings that were given as flags. */
export function givenSettings(command: Command): RawSettings {
  const options = command.options.filter((option) => SETTING_NAMES.some((name) => name === option.name()));
  return Object.fromEntries(options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]));
}

/** Flags over the config file. */
export function localSettings(command: Command, root?: string): Settings {
  return loadSettings(givenSettings(command), root);
}

/** Every setting of an audit except `issue`. */
export function addAuditSettings(command: Command): void {
  addSettings(command, ['config']);
  addSettingGroups(command, ['Model', 'Gate', 'Trackers', 'Limits', 'Setup', 'Checks', 'Sandbox', 'Proof']);
  addSettings(command, ['repair'], 'Loop:');
  addSettingGroups(command, ['Loop', 'Critic']);
}
