import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { type Command, Option } from 'commander';
import { DEFAULT_CONFIG_PATH, parseConfig } from '../../settings/config-file.js';
import { type RawSettings, resolveSettings } from '../../settings/resolve.js';
import {
  SETTING_NAMES,
  type SettingGroup,
  type SettingName,
  type Settings,
  settingsIn,
  settingsSchema,
} from '../../settings/settings.js';
import { SetupError } from '../../settings/setup-error.js';

export function addSettingGroups(command: Command, groups: SettingGroup[]): Command {
  for (const group of groups) addSettings(command, settingsIn(group), `${group}:`);
  return command;
}

export function addSettings(command: Command, names: readonly SettingName[], heading = 'Options:'): Command {
  for (const name of names) {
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
    command.addOption(option.helpGroup(heading));
  }
  return command;
}

/** The settings that were given as flags. */
export function givenSettings(command: Command): RawSettings {
  const options = command.options.filter((option) => SETTING_NAMES.some((name) => name === option.name()));
  return Object.fromEntries(options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]));
}

/** Flags over the config file: the one that `--config` names, or the usual one under `root`. */
export function localSettings(command: Command, root?: string): Settings {
  const given = givenSettings(command);
  const usual = root && join(root, DEFAULT_CONFIG_PATH);
  const path = typeof given.config === 'string' ? given.config : usual && existsSync(usual) && usual;
  return resolveSettings(given, path ? parseConfig(readTextFile(path, '--config'), path) : {});
}

/** A file that the user named with `flag`; `-` is standard input. */
export function readTextFile(path: string, flag: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path === '-' ? 0 : path));
  } catch (error) {
    const { code, errno = 0 } = error as NodeJS.ErrnoException;
    const why = getSystemErrorMap().get(errno)?.[1] ?? code;
    throw new SetupError(`Cannot read ${path} (${why}). Check the path given to ${flag}.`);
  }
}
