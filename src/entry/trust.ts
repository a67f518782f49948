import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Env } from '../core/settings/env.js';
import type { RawSettings } from '../core/settings/resolve.js';
import type { Settings } from '../core/settings/settings.js';
import { SetupError } from '../core/settings/setup-error.js';
import { digest } from '../core/text/digest.js';
import { homeOf } from '../adapters/workspace/sandbox/visible.js';

// The choice to run without a sandbox is stored outside the repository, so that no change can turn its own sandbox off.

function choiceFile(root: string, env: Env): string {
  const folder = env.XDG_CONFIG_HOME?.startsWith('/') ? env.XDG_CONFIG_HOME : join(homeOf(env), '.config');
  return join(folder, 'issuegate/trusted', digest(realpathSync(root)));
}

/** Adds `sandbox: none` if the user saved that choice for this checkout and `given` does not set `sandbox`. */
export function withSavedSandboxChoice(given: RawSettings, root: string, env: Env): RawSettings {
  return !given.sandbox && existsSync(root) && existsSync(choiceFile(root, env))
    ? { ...given, sandbox: 'none' }
    : given;
}

/** Saves the choice, and returns the path of its file. */
export function rememberSandbox(sandbox: Settings['sandbox'], root: string, env: Env): string {
  const mark = choiceFile(root, env);
  try {
    rmSync(mark, { force: true });
    if (sandbox === 'none') {
      mkdirSync(dirname(mark), { recursive: true });
      writeFileSync(mark, `${root}\n`);
    }
    return mark;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(`Cannot write ${mark} (${code}). Point XDG_CONFIG_HOME at a folder that you can write to.`);
  }
}
