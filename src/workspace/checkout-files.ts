import { git } from './git.js';
import { NO_REPOSITORY } from './store.js';

// A downloaded artifact can overwrite .git/config, and this setting names a program to run.
const env = { ...NO_REPOSITORY, GIT_CONFIG_PARAMETERS: "'core.fsmonitor='" };

/** What `git ls-files` lists with these flags. */
export async function checkoutFiles(checkout: string, flags: string[] = []): Promise<string[]> {
  return (await git(['ls-files', '-z', ...flags], { cwd: checkout, env })).split('\0').filter(Boolean);
}
