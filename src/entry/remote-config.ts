// The third place for a config file: the default branch of a repository on a code host.
import { posix } from 'node:path';
import type { Host } from '../adapters/hosts/host.js';
import { DEFAULT_CONFIG_PATH } from '../core/settings/config-file.js';
import { type RawSettings, resolveSettings } from '../core/settings/resolve.js';
import type { Settings } from '../core/settings/settings.js';
import { parseBranchConfig } from './config.js';

export function configPathOf({ config }: RawSettings): string {
  return typeof config === 'string' && config.trim() ? posix.normalize(config.trim()) : DEFAULT_CONFIG_PATH;
}

/** With the config file of a remote repository's default branch. Its commands never run on this machine. */
export async function loadRemoteSettings(
  given: RawSettings,
  host: Host,
): Promise<{ settings: Settings; notices: string[] }> {
  const path = configPathOf(given);
  const config = parseBranchConfig(given, 'The default branch', path, await host.loadConfig(path));
  const { file, notices } = withoutCommands(config, given);
  return { settings: resolveSettings(given, file), notices };
}

// Without the commands there are no reports either, and nothing to prove with.
const RUNS_CODE = /-command$|-report$|^min-coverage$|^(?:prove|projects|app|services)$/;

export function withoutCommands(file: RawSettings, given: RawSettings): { file: RawSettings; notices: string[] } {
  const left = Object.keys(file).filter(
    (name) => /-command$|^(?:projects|app)$/.test(name) && given[name] === undefined,
  );
  return {
    file: Object.fromEntries(Object.entries(file).filter(([name]) => !RUNS_CODE.test(name))),
    notices: left.length > 0 ? [`The repository's ${left.join(', ')} did not run. Give one as a flag to run it.`] : [],
  };
}
