import { parseDocument } from 'yaml';
import { type Fault, faultFrom } from '../../core/result/causes.js';
import { parseConfig } from '../../core/settings/config-file.js';
import { problemsWith, type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import type { Settings } from '../../core/settings/settings.js';
import type { GateRun } from './run.js';

// A broken config must still be reported under the right status, and the override must still work.
const ESSENTIAL = ['gate-id', 'override-label', 'state-key', 'api-key'];

export interface GateConfig {
  /** If there is a fault, all but the essential settings have their default values. */
  settings: Settings;
  fault: Fault | null;
}

/** `text` is the default branch's file, so a pull request cannot loosen its own gate. */
export function readConfig(
  { inputs, configPath }: Pick<GateRun, 'inputs' | 'configPath'>,
  text: string | null,
): GateConfig {
  try {
    return { settings: resolveSettings(inputs, parseConfig(text ?? '', configPath)), fault: null };
  } catch (error) {
    const settings = resolveSettings(essential(inputs), essential(readableLines(text ?? '')));
    const remedy = `Correct it. A maintainer can pass the pull request that corrects it with the label "${settings['override-label']}".`;
    return { settings, fault: { ...faultFrom(error), remedy } };
  }
}

function essential(raw: RawSettings): RawSettings {
  const usable = ESSENTIAL.filter((name) => problemsWith({ [name]: raw[name] }).length === 0);
  return Object.fromEntries(usable.map((name) => [name, raw[name]]));
}

/** Reads line by line, since one mistake can make the whole document unreadable. */
function readableLines(text: string): RawSettings {
  const lines = [...text.matchAll(/^\ufeff?(gate-id|override-label) *:(.{1,200})$/gim)];
  return Object.fromEntries(
    lines.map(([, name = '', value = '']) => [name.toLowerCase(), parseDocument(value).contents?.toString()]),
  );
}
