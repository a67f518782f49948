// The third place for a config file. It is apart from config.ts so that local commands do not load the GitHub client.
import type { GitHub } from '../adapters/hosts/github/client.js';
import { configPathOf, loadConfigText, withoutCommands } from '../adapters/hosts/github/repository.js';
import { type RawSettings, resolveSettings } from '../core/settings/resolve.js';
import type { Settings } from '../core/settings/settings.js';
import { parseBranchConfig } from './config.js';

/** With the config file of a remote repository's default branch. Its commands never run on this machine. */
export async function loadRemoteSettings(
  given: RawSettings,
  github: GitHub,
): Promise<{ settings: Settings; notices: string[] }> {
  const path = configPathOf(given);
  const config = parseBranchConfig(given, 'The default branch', path, await loadConfigText(github, path));
  const { file, notices } = withoutCommands(config, given);
  return { settings: resolveSettings(given, file), notices };
}
