import type { Settings } from '../settings/settings.js';
import { parseConfig } from '../settings/config-file.js';
import { type RawSettings, resolveSettings } from '../settings/resolve.js';
import { SetupError } from '../settings/setup-error.js';
import { repositoryRoot } from '../workspace/change.js';
import { connectTo, homeServer, originRepository } from './address.js';
import type { GitHub } from './client.js';
import { configPathOf, loadConfigText, withoutCommands } from './config.js';

const NAME = /^\/([\w-][\w.-]*)\/((?!\.+(?:\/|$))[\w.-]+?)(?:\.git)?(?:\/|$)/;
const HOW_TO_NAME = 'Name the repository as owner/repo or by its URL.';

/** Connects to `owner/repo`, a URL or else origin, and reads the default branch's config without its commands. */
export async function openRepository(
  named: string | undefined,
  given: RawSettings,
  env: NodeJS.ProcessEnv,
): Promise<{ github: GitHub; settings: Settings; notices: string[] }> {
  const address = named === undefined ? await origin() : parseRepository(named.trim(), env);
  const github = connectTo(address, resolveSettings(given)['github-token'], env);
  if (!github.host.token) {
    throw new SetupError(
      `GitHub shows edit history only to a token, and there is none for ${address.origin}. Set GITHUB_TOKEN (and GITHUB_SERVER_URL, if that is not github.com) or give --github-token; reading is enough.`,
    );
  }
  const path = configPathOf(given);
  const text = await loadConfigText(github, path);
  if (text === null && given.config) {
    throw new SetupError(`The default branch has no ${path}. Correct --config, or give the settings as flags.`);
  }
  const { file, notices } = withoutCommands(parseConfig(text ?? '', path), given);
  return { github, settings: resolveSettings(given, file), notices };
}

async function origin() {
  try {
    return await originRepository(await repositoryRoot(process.cwd()));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw new SetupError(`There is no GitHub remote named origin here. ${HOW_TO_NAME}`);
  }
}

function parseRepository(named: string, env: NodeJS.ProcessEnv) {
  const url = URL.parse(/^[\w.-]+\/[\w.-]+\/?$/.test(named) ? `${homeServer(env)}/${named}` : named);
  const [, owner, repo] = NAME.exec(url?.pathname ?? '') ?? [];
  if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo) throw new SetupError(HOW_TO_NAME);
  return { origin: url.origin.replace('//www.github.com', '//github.com'), owner, repo };
}
