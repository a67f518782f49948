import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { type Fault, FaultError } from '../../../core/result/causes.js';
import { fetchChange, fetchMergeBase, type OpenChange } from '../../workspace/change.js';
import { GitError } from '../../workspace/git.js';
import { answer, type GitHub, GitHubError, repositoryUrl } from './client.js';
import { commitId } from './graph.js';
import { BACKOFF_MS } from './patient-fetch.js';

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
  const base = (await askMergeBase(github, pull)) ?? (await patiently(() => fetchMergeBase(remote, pull), signal));
  return patiently(() => fetchChange(remote, { base, head: pull.head }), signal);
}

/** Null when the change is too large for GitHub to compare. */
async function askMergeBase(github: GitHub, { base, head }: { base: string; head: string }): Promise<string | null> {
  // Only the first page lists files, so no diff has to be built for the second.
  const comparison = { ...github.home, basehead: `${base}...${head}`, per_page: 1, page: 2 };
  const purpose = { to: 'find the merge base', needs: 'contents: read' } as const;
  try {
    return (await answer(purpose, comparisonSchema, github.octokit.repos.compareCommitsWithBasehead(comparison)))
      .merge_base_commit.sha;
  } catch (error) {
    if (error instanceof GitHubError && (error.status === 422 || /taking too long/i.test(error.message))) return null;
    throw error;
  }
}

async function patiently<T>(fetching: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await fetching();
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const backoff = BACKOFF_MS[attempt];
      if (error.tooLarge || signal.aborted || backoff === undefined) throw new FaultError(fetchFault(error));
      await sleep(backoff);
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
