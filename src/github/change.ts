import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { fetchChange, type OpenChange } from '../workspace/change.js';
import { GitError } from '../workspace/git.js';
import { answer, type GitHub, repositoryUrl } from './client.js';
import { commitId } from './graph.js';
import { BACKOFF_MS } from './patient-fetch.js';

const comparisonSchema = z.object({ merge_base_commit: z.object({ sha: commitId }) });

/** The change from the merge base, as git objects: the API's own diff stops at 300 files. */
export async function loadChange(
  github: GitHub,
  pull: { base: string; head: string },
  timeoutSeconds: number,
): Promise<OpenChange> {
  const basehead = `${pull.base}...${pull.head}`;
  const { merge_base_commit } = await answer(
    { to: 'find the merge base', needs: 'contents: read' },
    comparisonSchema,
    github.octokit.repos.compareCommitsWithBasehead({ ...github.home, basehead, per_page: 1 }),
  );
  // A fork's commits are in the base repository too.
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  const remote = { url: `${repositoryUrl(github)}.git`, token: github.host.token, signal };
  for (let attempt = 0; ; attempt++) {
    try {
      return await fetchChange(remote, { base: merge_base_commit.sha, head: pull.head });
    } catch (error) {
      const backoff = BACKOFF_MS[attempt];
      if (!(error instanceof GitError) || error.tooLarge || signal.aborted || backoff === undefined) throw error;
      await sleep(backoff);
    }
  }
}
