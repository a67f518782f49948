import { z } from 'zod';
import type { OpenChange } from '../../workspace/change.js';
import { fetchPullChange } from '../change.js';
import { HostError } from '../requests.js';
import { commitId } from '../address.js';
import { readResponse, type GitHub, repositoryUrl } from './client.js';

const comparisonSchema = z.object({ merge_base_commit: z.object({ sha: commitId }) });

export async function loadChange(
  github: GitHub,
  pull: { base: string; head: string },
  timeoutSeconds: number,
): Promise<OpenChange> {
  const remote = { repositoryUrl: repositoryUrl(github), token: github.host.token };
  return fetchPullChange(remote, { ...pull, mergeBase: await askMergeBase(github, pull) }, timeoutSeconds);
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
    if (error instanceof HostError && (error.status === 422 || /taking too long/i.test(error.message))) return null;
    throw error;
  }
}
