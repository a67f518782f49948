import { assess } from '../../jobs/gate/assess.js';
import { unaudited, withNotices } from '../../jobs/gate/gate.js';
import { previewPull } from '../../jobs/gate/preview.js';
import { changesOnDemand } from '../../jobs/gate/pulls.js';
import { githubHost } from '../../adapters/hosts/github/host.js';
import { openPermissions } from '../../adapters/hosts/github/permissions.js';
import { loadPublicPull } from '../../adapters/hosts/github/pull-request.js';
import { configPathOf, connectTo, originRepository, parsePage } from '../../adapters/hosts/github/repository.js';
import type { Review } from '../../core/result/review.js';
import { type Fault, faultFrom } from '../../core/result/causes.js';
import { type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import type { Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { parseIssueRef } from '../../core/text/links.js';
import { loadIssues } from '../../adapters/hosts/github/issues.js';
import type { LinkedIssues } from '../../adapters/trackers/tracker.js';
import { stateSecret } from '../state-secret.js';
import { loadRemoteSettings } from '../remote-config.js';
import { servicesOnDemand, type RunEnvironment } from '../services.js';

// What `audit` reads from GitHub. It is loaded only when needed, and posts nothing.

/** Answers as the Action would, except that the repository's commands never run. Works without a token. */
export async function assessRemotePull(
  url: string,
  given: RawSettings,
  runtime: RunEnvironment,
): Promise<{ review: Review; repositoryUrl: string }> {
  const page = parsePage(url);
  if (page?.kind !== 'pull') throw new SetupError('--pr takes a URL such as https://github.com/owner/repo/pull/7.');
  let settings = resolveSettings(given);
  const github = connectTo(page, settings['github-token'], runtime.env);
  const host = githubHost(github, runtime.env);
  const { repositoryUrl } = host;
  const config = { path: configPathOf(given), named: Boolean(given.config) };
  try {
    const readAt = new Date().toISOString();
    const full = github.host.token ? await host.loadPull(page.number, config.path) : null;
    const pull = full ?? (await loadPublicPull(github, page.number));
    const remote = await loadRemoteSettings(given, github);
    settings = remote.settings;

    const changes = changesOnDemand(host, settings);
    const { services, close } = servicesOnDemand(settings, runtime);
    const change = () => changes.change(pull);
    const access = { settings, change, directory: given.issue ? process.cwd() : null };
    const issues = () => host.openIssues(pull, access).load();
    const review = full?.open
      ? await previewPull(
          { ...access, host, config, services },
          { pull: full, readAt, stateSecret: stateSecret(settings, runtime.env) },
        )
      : (await assess({ description: pull.body, pull, change, issues }, { settings, services })).review;
    close();
    changes.close();
    return { review: withNotices(review, [...remote.notices, ...host.notices()]), repositoryUrl };
  } catch (error) {
    return { review: unaudited(faultFrom(error), settings), repositoryUrl };
  }
}

/** For `audit --issue` with a URL, `#N` or `owner/repo#N`. The user named it, so it is never treated as confidential. */
export async function loadIssueForAudit(
  ref: string,
  root: string,
  settings: Settings,
  env: NodeJS.ProcessEnv,
): Promise<LinkedIssues | Fault> {
  const page = parsePage(ref);
  const home = page ?? (await originRepository(root));
  const address = page ?? parseIssueRef(ref, { ...home, serverUrl: home.origin });
  if (!address) throw new SetupError('--issue takes a file, #N, owner/repo#N, a ticket key or the URL of an issue.');
  const github = connectTo({ ...home, ...address }, settings['github-token'], env);
  const access = { permissions: openPermissions(github), allowed: settings['allow-repos'], quote: true };
  return loadIssues(github, [{ ...address, link: 'named' }], access).catch(faultFrom);
}
