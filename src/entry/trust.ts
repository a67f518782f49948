import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Env } from '../core/settings/env.js';
import type { RawSettings } from '../core/settings/resolve.js';
import type { Settings } from '../core/settings/settings.js';
import { SetupError } from '../core/settings/setup-error.js';
import { digest } from '../core/text/digest.js';
import { homeOf } from '../adapters/workspace/sandbox/visible.js';

// Kept outside the repository, so that no change to it can switch its own sandbox off.

function markOf(root: string, env: Env): string {
  const folder = env.XDG_CONFIG_HOME?.startsWith('/') ? env.XDG_CONFIG_HOME : join(homeOf(env), '.config');
  return join(folder, 'issuegate/trusted', digest(realpathSync(root)));
}

/** `given`, with `sandbox: none` if it says nothing else and the user once chose that for this checkout. */
export function withTrust(given: RawSettings, root: string, env: Env): RawSettings {
  return !given.sandbox && existsSync(root) && existsSync(markOf(root, env)) ? { ...given, sandbox: 'none' } : given;
}

/** Gives the file in which the choice is kept. */
export function rememberSandbox(sandbox: Settings['sandbox'], root: string, env: Env): string {
  const mark = markOf(root, env);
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
