import { assess } from '../../jobs/gate/assess.js';
import { unaudited, withNotices } from '../../jobs/gate/gate.js';
import { previewPull } from '../../jobs/gate/preview.js';
import { changesOnDemand } from '../../jobs/gate/pulls.js';
import { addressOf, fullName, originRepository, parsePage } from '../../adapters/hosts/address.js';
import { openHost } from '../../adapters/hosts/registry.js';
import type { Review } from '../../core/result/review.js';
import { type Fault, faultFrom } from '../../core/result/causes.js';
import { type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import type { Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { parseIssueRef } from '../../core/text/links.js';
import type { LinkedIssues } from '../../adapters/trackers/tracker.js';
import { stateSecret } from '../state-secret.js';
import { configPathOf, loadRemoteSettings } from '../remote-config.js';
import { servicesOnDemand, type RunEnvironment } from '../services.js';

// What `audit` reads from a code host. It is loaded only when needed, and posts nothing.

/** Answers as the Action would, except that the repository's commands never run. Works without a token. */
export async function assessRemotePull(
  url: string,
  given: RawSettings,
  runtime: RunEnvironment,
): Promise<{ review: Review; repositoryUrl: string }> {
  const page = parsePage(url);
  if (page?.kind !== 'pull') throw new SetupError('--pr takes a URL such as https://github.com/owner/repo/pull/7.');
  let settings = resolveSettings(given);
  const address = addressOf(page, settings['github-token'], runtime.env);
  const repositoryUrl = `${page.origin}/${fullName(page)}`;
  const config = { path: configPathOf(given), named: Boolean(given.config) };
  try {
    const host = await openHost(address, runtime.env);
    const readAt = new Date().toISOString();
    const full = host.hasToken ? await host.loadPull(page.number, config.path) : null;
    const pull = full ?? (await host.loadPublicPull(page.number));
    const remote = await loadRemoteSettings(given, host);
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
  return openHost(addressOf({ ...home, ...address }, settings['github-token'], env), env)
    .then((host) => host.loadIssue(address.number, settings, 'named'))
    .catch(faultFrom);
}
