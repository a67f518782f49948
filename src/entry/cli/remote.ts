import { assess } from '../../jobs/gate/assess.js';
import { unaudited, withNotices } from '../../jobs/gate/gate.js';
import type { Submission } from '../../jobs/gate/submission.js';
import { repositoryUrl } from '../../adapters/hosts/github/client.js';
import { sealedComment } from '../../adapters/hosts/github/comment.js';
import { openPermissions } from '../../adapters/hosts/github/permissions.js';
import { loadPublicPull, loadPullRequest, type PullRequest } from '../../adapters/hosts/github/pull-request.js';
import { configPathOf, connectTo, originRepository, parsePage } from '../../adapters/hosts/github/repository.js';
import { pastStatuses } from '../../adapters/hosts/github/status.js';
import type { Env } from '../../core/settings/env.js';
import type { Review } from '../../core/result/review.js';
import { type Fault, faultFrom } from '../../core/result/causes.js';
import { type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import type { Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { NO_STATE, type State } from '../../jobs/review/state.js';
import { parseIssueRef } from '../../core/text/links.js';
import { loadIssues } from '../../adapters/hosts/github/issues.js';
import type { Linked } from '../../adapters/trackers/tracker.js';
import {
  changesOnDemand,
  overseenSubmission,
  precedentOf,
  stateIn,
  stateKeyFor,
  submissionOf,
  type Venue,
} from '../pull-request.js';
import { loadRemoteSettings } from '../remote-config.js';
import { servicesOnDemand, type Surroundings } from '../services.js';

// What `audit` reads from GitHub. It is loaded only when needed, and posts nothing.

/** Answers as the Action would, except that the repository's commands never run. Works without a token. */
export async function assessRemotePull(
  url: string,
  given: RawSettings,
  surroundings: Surroundings,
): Promise<{ review: Review; repositoryUrl: string }> {
  const page = parsePage(url);
  if (page?.kind !== 'pull') throw new SetupError('--pr takes a URL such as https://github.com/owner/repo/pull/7.');
  let settings = resolveSettings(given);
  const github = connectTo(page, settings['github-token'], surroundings.env);
  const path = configPathOf(given);
  try {
    const readAt = new Date().toISOString();
    const full = github.host.token ? await loadPullRequest(github, page.number, path) : null;
    const pull = full ?? (await loadPublicPull(github, page.number));
    const remote = await loadRemoteSettings(given, github);
    settings = remote.settings;

    const [changes, lazy] = [changesOnDemand(github, settings), servicesOnDemand(settings, surroundings)];
    const permissions = openPermissions(github);
    const venue = { github, permissions, settings, given, directory: given.issue ? process.cwd() : null, ...changes };
    const { submission, state } = full?.open
      ? await overseen(venue, full, readAt, surroundings.env)
      : { submission: submissionOf(venue, pull), state: NO_STATE };
    const { review } = await assess(submission, { settings, services: lazy.services, state, measures: false });
    lazy.close();
    changes.close();
    return {
      review: withNotices(review, [...remote.notices, ...permissions.notices()]),
      repositoryUrl: repositoryUrl(github),
    };
  } catch (error) {
    return { review: unaudited(faultFrom(error), settings), repositoryUrl: repositoryUrl(github) };
  }
}

/** With the Action's key, its waivers, held requirements and findings count here too. */
async function overseen(
  venue: Venue,
  pull: PullRequest,
  readAt: string,
  env: Env,
): Promise<{ submission: Submission; state: State }> {
  const { github, settings } = venue;
  const place = { github, context: settings['gate-id'], number: pull.number };
  const precedent = await precedentOf(
    place,
    { ...pull, before: null, first: false },
    await pastStatuses(place, pull.head),
  );
  return {
    submission: overseenSubmission(venue, { pull, readAt, label: null, precedent: () => Promise.resolve(precedent) }),
    state: stateIn(sealedComment(pull.comments, settings['gate-id']), stateKeyFor(pull, settings, env)) ?? NO_STATE,
  };
}

/** For `audit --issue` with a URL, `#N` or `owner/repo#N`. Whoever names an issue may read and quote it. */
export async function loadIssueForAudit(
  ref: string,
  root: string,
  settings: Settings,
  env: NodeJS.ProcessEnv,
): Promise<Linked | Fault> {
  const page = parsePage(ref);
  const home = page ?? (await originRepository(root));
  const address = page ?? parseIssueRef(ref, { ...home, serverUrl: home.origin });
  if (!address) throw new SetupError('--issue takes a file, #N, owner/repo#N, a ticket key or the URL of an issue.');
  const github = connectTo({ ...home, ...address }, settings['github-token'], env);
  const access = { permissions: openPermissions(github), allowed: settings['allow-repos'], quote: true };
  return loadIssues(github, [{ ...address, link: 'named' }], access).catch(faultFrom);
}
