import { z } from 'zod';
import { type Fault, FaultError } from '../../../core/result/causes.js';
import { API_DELAYS, startRetries } from '../../http/retry.js';
import { fetchChange, fetchMergeBase, type OpenChange } from '../../workspace/change.js';
import { GitError } from '../../workspace/git.js';
import { readResponse, type GitHub, GitHubError, repositoryUrl } from './client.js';
import { commitId } from './graph.js';

const comparisonSchema = z.object({ merge_base_commit: z.object({ sha: commitId }) });

/** The change from the merge base, as git objects: the API's own diff stops at 300 files. */
export async function loadChange(
  github: GitHub,
  pull: { base: string; head: string },
  timeoutSeconds: number,
): Promise<OpenChange> {
  // A fork's commits are in the base repository too.
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  const remote = { url: `${repositoryUrl(github)}.git`, token: github.host.token, signal };
  const base = (await askMergeBase(github, pull)) ?? (await withRetries(() => fetchMergeBase(remote, pull), signal));
  return withRetries(() => fetchChange(remote, { base, head: pull.head }), signal);
}

/** Null when the change is too large for GitHub to compare. */
async function askMergeBase(github: GitHub, { base, head }: { base: string; head: string }): Promise<string | null> {
  // Only the first page lists files, so no diff has to be built for the second.
  const comparison = { ...github.home, basehead: `${base}...${head}`, per_page: 1, page: 2 };
  const purpose = { to: 'find the merge base', needs: 'contents: read' } as const;
  try {
    return (await readResponse(purpose, comparisonSchema, github.octokit.repos.compareCommitsWithBasehead(comparison)))
      .merge_base_commit.sha;
  } catch (error) {
    if (error instanceof GitHubError && (error.status === 422 || /taking too long/i.test(error.message))) return null;
    throw error;
  }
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
