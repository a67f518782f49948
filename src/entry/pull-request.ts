import { mentionsCommand } from '../jobs/gate/commands.js';
import { latestRuling, rulingIn } from '../jobs/gate/ruling.js';
import type { Oversight, Precedent, Submission } from '../jobs/gate/submission.js';
import { loadChange } from '../adapters/hosts/github/change.js';
import { type GitHub, sameName } from '../adapters/hosts/github/client.js';
import { storedIn } from '../adapters/hosts/github/comment.js';
import { lastLabelling } from '../adapters/hosts/github/labels.js';
import type { Permissions } from '../adapters/hosts/github/permissions.js';
import type { Comment, PublicPull, PullRequest } from '../adapters/hosts/github/pull-request.js';
import { configPathOf } from '../adapters/hosts/github/repository.js';
import { earlierStatuses, type PastStatus, pastStatuses, type StatusPlace } from '../adapters/hosts/github/status.js';
import { lastingKey, mainEndpoint } from '../adapters/model/endpoint.js';
import { type Env } from '../core/settings/env.js';
import type { RawSettings } from '../core/settings/resolve.js';
import type { Settings } from '../core/settings/settings.js';
import { NO_STATE, readState, type State, stateKey } from '../jobs/review/state.js';
import { openSubject, type Subject } from '../adapters/trackers/subject.js';
import type { OpenChange } from '../adapters/workspace/change.js';
import type { Change } from '../adapters/workspace/tree.js';

// A pull request on GitHub, in the terms that `assess` takes.

/** What stays the same between two readings of one pull request. */
export interface Venue {
  github: GitHub;
  permissions: Permissions;
  settings: Settings;
  /** The inputs or flags. */
  given: RawSettings;
  /** Where a file that `issue` names may lie, besides the base commit. */
  directory: string | null;
  change: (pull: { base: string; head: string }) => Promise<Change>;
}

/** Fetches a change once, however often it is asked for. */
export function changesOnDemand(github: GitHub, { timeout }: Settings): Pick<Venue, 'change'> & { close: () => void } {
  const changes = new Map<string, OpenChange>();
  return {
    async change(pull) {
      const change = changes.get(pull.base) ?? (await loadChange(github, pull, timeout));
      changes.set(pull.base, change);
      return change;
    },
    close() {
      for (const change of changes.values()) change.close();
    },
  };
}

export function submissionOf(venue: Venue, pull: PublicPull): Submission & { subject: Subject } {
  const change = () => venue.change(pull);
  const subject = openSubject({ ...venue, env: process.env, pull, change });
  return { description: pull.body, change, issues: () => subject.load(), pull, subject };
}

export interface Reading {
  pull: PullRequest;
  readAt: string;
  /** The label that started this run. */
  label: string | null;
  precedent: () => Promise<Precedent>;
}

export function overseenSubmission(venue: Venue, { pull, readAt, label: fresh, precedent }: Reading): Submission {
  const { github, permissions, given } = venue;
  const { subject, ...submission } = submissionOf(venue, pull);
  const oversight: Oversight = {
    ...subject,
    readAt,
    editedAt: pull.editedAt,
    lastComment: pull.comments.at(-1)?.id ?? 0,
    config: { path: configPathOf(given), named: Boolean(given.config), ...pull.config },
    commands: () => permissions.byWriters(commandComments(pull)),
    canWrite: (login) => permissions.canWrite(login),
    async labelling(label) {
      const labelling = await lastLabelling(github, pull.number, label);
      return labelling && { ...labelling, fresh: sameName(fresh ?? '', label) };
    },
    precedent,
  };
  return { ...submission, oversight };
}

export function commandComments({ comments }: PullRequest): Comment[] {
  return comments.filter(({ body }) => mentionsCommand(body));
}

/** The commits whose statuses may hold the last ruling. */
export interface Lineage {
  head: string;
  /** The head before the push that started this run. */
  before: string | null;
  /** The heads that force-pushes replaced, the latest first. */
  replaced: string[];
  /** The pull request was opened with this head, so no earlier commit has been checked. */
  first: boolean;
}

/** `onHead` are the statuses that other runs have set on the head commit. */
export async function precedentOf(
  place: StatusPlace,
  { head, before, replaced, first }: Lineage,
  onHead: PastStatus[],
): Promise<Precedent> {
  const tells = (status: PastStatus) => rulingIn(status) !== null;
  const statuses = [...onHead];
  if (before && !statuses.some(tells)) statuses.push(...(await pastStatuses(place, before)));
  if (!first && !statuses.some(tells)) statuses.push(...(await earlierStatuses(place, head, tells)));
  // A force-push can bring back a commit that passed long ago.
  for (const commit of replaced.filter((each) => each !== head)) {
    const past = await pastStatuses(place, commit);
    statuses.push(...past);
    if (past.some(tells)) break;
  }
  return {
    ruling: latestRuling(statuses.map(rulingIn)),
    statuses: onHead.map(({ at, state, marks }) => ({ at, state, overridden: marks.has('overridden') })),
  };
}

/** Seals the state; null when no secret is at hand. */
export function stateKeyFor(pull: PullRequest, settings: Settings, env: Env): Buffer | null {
  const secret = settings['state-key'] ?? lastingKey(mainEndpoint(settings, env));
  const place = { repositoryId: pull.repositoryId, number: pull.number, gateId: settings['gate-id'] };
  return secret ? stateKey(secret, place) : null;
}

/** What an earlier run left in our comment. Null if it cannot be trusted or opened. */
export function stateIn(comment: Comment | null, key: Buffer | null): State | null {
  const stored = storedIn(comment);
  if (!comment || stored === null) return NO_STATE;
  return readState(stored, key, !comment.edited || comment.editor === comment.author);
}
