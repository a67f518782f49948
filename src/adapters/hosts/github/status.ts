import { z } from 'zod';
import type { CommitStatus, PastStatus } from '../host.js';
import { linkWithNotes, statusFromLink } from '../status-link.js';
import { HostError, nullOnStatus } from '../requests.js';
import { sameName } from '../address.js';
import { allPages, readResponse, type GitHub } from './client.js';

const READING = { to: 'read the commit statuses', needs: 'statuses: write' } as const;
const WRITING = { to: 'set the commit status', needs: 'statuses: write' } as const;

export async function setStatus(github: GitHub, sha: string, context: string, status: CommitStatus): Promise<void> {
  const request = github.octokit.repos.createCommitStatus({
    ...github.home,
    sha,
    context,
    state: status.state,
    // GitHub refuses characters outside the Basic Multilingual Plane here.
    description: status.description.replace(/[\u{10000}-\u{10ffff}]/gu, '').trim(),
    target_url: linkWithNotes(status),
  });
  try {
    await readResponse(WRITING, z.unknown(), request);
  } catch (error) {
    // GitHub states no limit for the link. If it refuses this one, the status matters more than the copy of the waivers.
    if (!(error instanceof HostError && error.status === 422 && status.notes.commands)) throw error;
    await setStatus(github, sha, context, { ...status, notes: { ...status.notes, commands: undefined } });
  }
}

const statusSchema = z.object({
  context: z.string(),
  state: z.enum(['pending', 'success', 'failure', 'error']),
  description: z.string().nullable(),
  created_at: z.string(),
  target_url: z.string().nullable(),
});

/** A token that may not read statuses has set none, and a commit that is gone has none. */
export async function statusesOf(github: GitHub, sha: string, context: string): Promise<PastStatus[]> {
  const listing = allPages(READING, statusSchema, (page) =>
    github.octokit.repos.listCommitStatusesForRef({ ...github.home, ref: sha, ...page }),
  );
  return ((await nullOnStatus([403, 404, 422], listing)) ?? [])
    .filter((status) => sameName(status.context, context))
    .map(({ state, description, created_at: at, target_url: link }) =>
      statusFromLink(link ?? '', { state, description: description ?? '', at }),
    );
}
