import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git } from './git.js';
import { NO_REPOSITORY } from './store.js';

// A downloaded artifact can overwrite .git/config, and this setting names a program to run.
const env = { ...NO_REPOSITORY, GIT_CONFIG_PARAMETERS: "'core.fsmonitor='" };

/** What `git ls-files` lists with these flags. A workflow with no checkout step has a workspace but no repository. */
export async function checkoutFiles(checkout: string, flags: string[] = []): Promise<string[]> {
  if (!existsSync(join(checkout, '.git'))) return [];
  return (await git(['ls-files', '-z', ...flags], { cwd: checkout, env })).split('\0').filter(Boolean);
}
