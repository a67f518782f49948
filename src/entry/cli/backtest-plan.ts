import { type Basis, differences, settingDigests } from '../../backtest/comparable.js';
import { FORMAT_VERSION, type Plan, type Progress } from '../../backtest/records.js';
import { belongsTo } from '../../backtest/shard.js';
import { fullName, type GitHub, repositoryUrl } from '../../github/client.js';
import { listMergedPulls, type MergedPull } from '../../github/merged-pulls.js';
import { openRepository } from '../../github/named-repository.js';
import { mainEndpoint } from '../../model/endpoint.js';
import { knownSecrets } from '../services.js';
import type { RawSettings } from '../../settings/resolve.js';
import type { Settings } from '../../settings/settings.js';
import { SetupError } from '../../settings/setup-error.js';
import { type Redact, redactor } from '../../text/redact.js';
import { readPlan, readResults } from './backtest-folder.js';
import { type BacktestOptions, DEFAULTS } from './backtest-options.js';
import { progress } from './output.js';

export interface Backtest extends Progress {
  github: GitHub;
  settings: Settings;
  redact: Redact;
  folder: string;
  /** Still to audit, in order. */
  queue: MergedPull[];
  /** Results in the folder that cost nothing and came from other settings. */
  outdated: number[];
}

/** Chooses the pull requests, and sets what the folder already holds against them. Writes nothing. */
export async function planBacktest(
  repository: string | undefined,
  given: RawSettings,
  options: BacktestOptions,
): Promise<Backtest> {
  const { shard = { index: 1, count: 1 } } = options;
  const folder = options.out ?? `${DEFAULTS.out}${options.shard ? `-${shard.index}-of-${shard.count}` : ''}`;
  const earlier = readPlan(folder);
  const { github, settings, notices } = await openRepository(repository, given, process.env);
  const model = mainEndpoint(settings, process.env).model ?? null;
  const basis = { url: repositoryUrl(github), model, settings: settingDigests(settings), shard };
  const results = readResults(folder);
  const outdated = earlier && isOutdated(folder, { plan: earlier, results }, basis) ? [...results.keys()] : [];
  for (const number of outdated) results.delete(number);

  const last = options.last ?? earlier?.last ?? DEFAULTS.last;
  const until = options.until ?? earlier?.until ?? null;
  if (earlier?.until && !options.until) {
    progress(`Resuming ${folder}, which ends at ${earlier.until}. For later merges, add --until now.`);
  }
  const listed = await listMergedPulls(github, { last, until });
  const redact = redactor(knownSecrets(settings, process.env));
  const pulls = listed.pulls
    .filter(({ number }) => belongsTo(shard, number))
    .map((pull) => ({ ...pull, title: redact(pull.title) }));
  const plan: Plan = {
    version: FORMAT_VERSION,
    repository: fullName(github.home),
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

  // Second tries come last, so that one which always fails holds nothing up.
  const queue = [
    ...pulls.filter(({ number }) => !results.has(number)),
    ...pulls.filter(({ number }) => results.get(number)?.provisional),
  ];
  return { github, settings, redact, folder, plan, results, queue, outdated };
}

/** Settings may change only while no result has been paid for, as when a wrong model is corrected. */
function isOutdated(folder: string, { plan, results }: Progress, now: Basis & Pick<Plan, 'shard'>): boolean {
  const sameShard = plan.shard.index === now.shard.index && plan.shard.count === now.shard.count;
  const changed = [...differences(plan, now), ...(sameShard ? [] : ['shard'])];
  if (changed.length === 0) return false;
  const paidFor = [...results.values()].some(({ usage }) => usage.calls > 0);
  if (sameShard && !changed.includes('repository') && !paidFor) return true;
  throw new SetupError(
    `${folder} holds a back-test that differs in ${changed.join(', ')}. Run it as before to resume, or give --out another folder.`,
  );
}
