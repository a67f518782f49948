// Every command gets its settings here: the flags, over a config file from one of three places.
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { openLocalChange } from '../adapters/workspace/change.js';
import { DEFAULT_CONFIG_PATH, parseConfig } from '../core/settings/config-file.js';
import { type RawSettings, resolveSettings } from '../core/settings/resolve.js';
import type { Settings } from '../core/settings/settings.js';
import { SetupError } from '../core/settings/setup-error.js';
import { readTextFile } from './text-file.js';
import { withSavedSandboxChoice } from './trust.js';

const namedConfig = ({ config }: RawSettings) => (typeof config === 'string' && config.trim()) || undefined;

/** Parses a config file from a branch. Null `text` means no file, which is an error only if `--config` named it. */
export function parseBranchConfig(given: RawSettings, branch: string, path: string, text: string | null): RawSettings {
  if (text === null && namedConfig(given))
    throw new SetupError(`${branch} has no ${path}. Commit it there, or correct --config.`);
  return parseConfig(text ?? '', path);
}

/** With the config file on disk: the one that `--config` names, or the default one under `root`. */
export function loadSettings(given: RawSettings, root?: string): Settings {
  const usual = root && join(root, DEFAULT_CONFIG_PATH);
  const path = namedConfig(given) ?? (usual && existsSync(usual) && usual);
  return resolveSettings(
    root ? withSavedSandboxChoice(given, root, process.env) : given,
    path ? parseConfig(readTextFile(path, '--config'), path) : {},
  );
}

/** With the config file of the merge base, which a coding agent cannot edit. */
export async function loadMergeBaseSettings(
  given: RawSettings,
  root: string,
  { base, signal }: { base?: string | undefined; signal?: AbortSignal | undefined },
): Promise<Settings> {
  const path = relative(root, resolve(root, namedConfig(given) ?? DEFAULT_CONFIG_PATH));
  if (path.startsWith('..')) return loadSettings(given, root);

  const change = await openLocalChange(root, { base, head: 'HEAD' }, signal);
  const file = await change.base.read(path).finally(() => change.close());
  // The parser refuses a NUL with the right message for a file that is not text.
  const text = file.kind === 'absent' ? null : file.kind === 'text' ? file.text : '\0';
  return resolveSettings(
    withSavedSandboxChoice(given, root, process.env),
    parseBranchConfig(given, 'The merge base', path, text),
  );
}
