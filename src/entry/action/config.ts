import { parseDocument } from 'yaml';
import { faultOf } from '../../github/fault.js';
import type { Fault } from '../../result.js';
import type { Settings } from '../../settings/settings.js';
import { parseConfig } from '../../settings/config-file.js';
import { problemsWith, type RawSettings, resolveSettings } from '../../settings/resolve.js';
import type { Run } from './run.js';

// A broken config must still be reported under the right status, and the override must still work.
const ESSENTIAL = ['gate-id', 'override-label', 'state-key', 'api-key'];

export interface Config {
  /** With a fault, only the essential ones are the user's. */
  settings: Settings;
  fault: Fault | null;
}

/** `text` is the default branch's file, so a pull request cannot loosen its own gate. */
export function readConfig({ given, configPath }: Run, text: string | null): Config {
  try {
    return { settings: resolveSettings(given, parseConfig(text ?? '', configPath)), fault: null };
  } catch (error) {
    const settings = resolveSettings(essential(given), essential(legibleLines(text ?? '')));
    const remedy = `Correct it. A maintainer can pass the pull request that does with the label "${settings['override-label']}".`;
    return { settings, fault: { ...faultOf(error), remedy } };
  }
}

/** What is wrong with the config file as a pull request leaves it. */
export function proposalFault(text: string, path: string): Fault | null {
  try {
    parseConfig(text, path);
    return null;
  } catch (error) {
    const remedy = `Correct ${path} in this pull request: once merged, it would fail every other.`;
    return { ...faultOf(error), remedy };
  }
}

function essential(raw: RawSettings): RawSettings {
  const usable = ESSENTIAL.filter((name) => problemsWith({ [name]: raw[name] }).length === 0);
  return Object.fromEntries(usable.map((name) => [name, raw[name]]));
}

/** Reads line by line, since one mistake can make the whole document unreadable. */
function legibleLines(text: string): RawSettings {
  const lines = [...text.matchAll(/^\ufeff?(gate-id|override-label) *:(.{1,200})$/gim)];
  return Object.fromEntries(
    lines.map(([, name = '', value = '']) => [name.toLowerCase(), parseDocument(value).contents?.toString()]),
  );
}
