import { belongsTo, FORMAT_VERSION, type Plan, type Progress, settingDigests } from '../../../jobs/backtest/records.js';
import { auditQueue, isOutdated } from '../../../jobs/backtest/resume.js';
import { addressOf, homeServer, originRepository } from '../../../adapters/hosts/address.js';
import type { MergedPull, Repository } from '../../../adapters/hosts/host.js';
import { openHost } from '../../../adapters/hosts/registry.js';
import { mainEndpoint } from '../../../adapters/model/endpoint.js';
import { type RawSettings, resolveSettings } from '../../../core/settings/resolve.js';
import type { Settings } from '../../../core/settings/settings.js';
import { SetupError } from '../../../core/settings/setup-error.js';
import { type Redact, redactor } from '../../../core/text/redact.js';
import { countTrackerLinks } from '../../../adapters/trackers/sources.js';
import { repositoryRoot } from '../../../adapters/workspace/change.js';
import { progress } from '../output.js';
import { loadRemoteSettings } from '../../remote-config.js';
import { knownSecrets } from '../../services.js';
import { readPlan, readResults } from './folder.js';
import { type BacktestOptions, DEFAULTS } from './options.js';

const NAME = /^\/([\w-][\w.-]*)\/((?!\.+(?:\/|$))[\w.-]+?)(?:\.git)?(?:\/|$)/;
const HOW_TO_NAME = 'Name the repository as owner/repo or by its URL.';

/** Connects to `owner/repo`, a URL or else origin, and reads the default branch's config without its commands. */
export async function openRepository(
  named: string | undefined,
  given: RawSettings,
  env: NodeJS.ProcessEnv,
): Promise<{ host: Repository; settings: Settings; notices: string[] }> {
  const address = named === undefined ? await origin() : parseRepository(named.trim(), env);
  const host = await openHost(addressOf(address, resolveSettings(given)['github-token'], env), env);
  if (!host.hasToken) {
    throw new SetupError(
      `A back-test needs a token, and there is none for ${address.origin}. Set GITHUB_TOKEN (and GITHUB_SERVER_URL, if that is not github.com) or give --github-token; reading is enough.`,
    );
  }
  return { host, ...(await loadRemoteSettings(given, host)) };
}

async function origin() {
  try {
    return await originRepository(await repositoryRoot(process.cwd()));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw new SetupError(`There is no remote named origin here. ${HOW_TO_NAME}`);
  }
}

function parseRepository(named: string, env: NodeJS.ProcessEnv) {
  const url = URL.parse(/^[\w.-]+\/[\w.-]+\/?$/.test(named) ? `${homeServer(env)}/${named}` : named);
  const [, owner, repo] = NAME.exec(url?.pathname ?? '') ?? [];
  if (!url || !/^https?:$/.test(url.protocol) || !owner || !repo) throw new SetupError(HOW_TO_NAME);
  return { origin: url.origin.replace('//www.github.com', '//github.com'), owner, repo };
}

export interface Backtest extends Progress {
  host: Repository;
  settings: Settings;
  redact: Redact;
  folder: string;
  /** Still to audit, in order. */
  queue: MergedPull[];
  /** Results in the folder that cost nothing and came from other settings. */
  outdated: number[];
}

/** Chooses the pull requests, and compares them with the results in the folder. Writes nothing. */
export async function planBacktest(
  repository: string | undefined,
  given: RawSettings,
  options: BacktestOptions,
): Promise<Backtest> {
  const { shard = { index: 1, count: 1 } } = options;
  const folder = options.out ?? `${DEFAULTS.out}${options.shard ? `-${shard.index}-of-${shard.count}` : ''}`;
  const earlier = readPlan(folder);
  const { host, settings, notices } = await openRepository(repository, given, process.env);
  const model = mainEndpoint(settings, process.env).model ?? null;
  const basis = { url: host.repositoryUrl, model, settings: settingDigests(settings), shard };
  const results = readResults(folder);
  const outdated = earlier && isOutdated(folder, { plan: earlier, results }, basis) ? [...results.keys()] : [];
  for (const number of outdated) results.delete(number);

  const last = options.last ?? earlier?.last ?? DEFAULTS.last;
  const until = options.until ?? earlier?.until ?? null;
  if (earlier?.until && !options.until) {
    progress(`Resuming ${folder}, which ends at ${earlier.until}. For later merges, add --until now.`);
  }
  const otherLinks = (pull: MergedPull) =>
    countTrackerLinks({ ...pull, body: pull.description ?? '' }, settings, process.env);
  const listed = await host.listMergedPulls({ last, until, otherLinks });
  const redact = redactor(knownSecrets(settings, process.env));
  const pulls = listed.pulls
    .filter(({ number }) => belongsTo(shard, number))
    .map((pull) => ({ ...pull, title: redact(pull.title) }));
  const plan: Plan = {
    version: FORMAT_VERSION,
    repository: host.name,
    ...basis,
    fail_on: settings['fail-on'],
    last,
    until: until ?? listed.pulls[0]?.mergedAt ?? null,
    budget: options.budget ?? earlier?.budget ?? DEFAULTS.budget,
    spent: earlier?.spent ?? 0,
    pulls: pulls.map(({ number, title, url, mergedAt }) => ({ number, title, url, merged_at: mergedAt })),
    notices: [...notices, ...listed.notices],
    stop: null,
  };
  return { host, settings, redact, folder, plan, results, queue: auditQueue(pulls, results), outdated };
}
