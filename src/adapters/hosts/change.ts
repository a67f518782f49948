// Fetches a pull request's change with git, since a host's API cuts a large diff short.
import { type Fault, FaultError } from '../../core/result/causes.js';
import { API_DELAYS, startRetries } from '../http/retry.js';
import { fetchChange, fetchMergeBase, type OpenChange } from '../workspace/change.js';
import { GitError } from '../workspace/git.js';

export const LOST_COMMITS: Fault = {
  cause: 'github',
  reason: "The host no longer has the pull request's commits, or cannot tell them from the base branch.",
  remedy: 'In a clone, run issuegate audit with --base and --head.',
};

/** The change from the merge base. Git finds that, unless the host has named it. */
export async function fetchPullChange(
  { repositoryUrl, token }: { repositoryUrl: string; token: string | undefined },
  pull: { base: string; head: string; mergeBase: string | null },
  timeoutSeconds: number,
): Promise<OpenChange> {
  // A fork's commits are in the base repository too.
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  const remote = { url: `${repositoryUrl}.git`, token, signal };
  const base = pull.mergeBase ?? (await withRetries(() => fetchMergeBase(remote, pull), signal));
  return withRetries(() => fetchChange(remote, { base, head: pull.head }), signal);
}

async function withRetries<T>(fetching: () => Promise<T>, signal: AbortSignal): Promise<T> {
  const retry = startRetries(API_DELAYS);
  for (;;) {
    try {
      return await fetching();
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const reason = /\b(?:error:|HTTP) (?:5\d\d|429)/.test(error.message) ? 'busy' : 'unreachable';
      if (error.tooLarge || signal.aborted || !(await retry(reason))) throw new FaultError(fetchFault(error));
    }
  }
}

function fetchFault({ message, tooLarge }: GitError): Fault {
  return tooLarge
    ? { cause: 'too-large', reason: `${message}.`, remedy: 'Split the pull request.' }
    : {
        cause: 'github',
        reason: message,
        remedy: 'Check that the token has the permission "contents: read", and run again.',
      };
}
