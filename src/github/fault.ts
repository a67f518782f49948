import type { Fault } from '../result.js';
import { SetupError } from '../settings/setup-error.js';
import { GitError } from '../workspace/git.js';
import { GitHubError } from './client.js';

/** Names whatever went wrong while loading a pull request. */
export function faultOf(error: unknown): Fault {
  const reason = error instanceof Error ? error.message : String(error);
  if (error instanceof SetupError) return { cause: 'setup', reason, remedy: 'Correct the set-up and run again.' };
  if (error instanceof GitHubError) {
    return { cause: [401, 403, 404].includes(error.status) ? 'setup' : 'github', reason, remedy: error.remedy };
  }
  if (error instanceof GitError) {
    return error.tooLarge
      ? { cause: 'too-large', reason: `${reason}.`, remedy: 'Split the pull request.' }
      : { cause: 'github', reason, remedy: 'Check that the token has the permission "contents: read", and run again.' };
  }
  return { cause: 'internal', reason, remedy: 'Run again; if it keeps failing, report it to issuegate.' };
}
