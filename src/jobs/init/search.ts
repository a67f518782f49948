// Tries a project's commands until its tests run: the usual ones, then what their failures suggest.
import type { Runner } from '../../adapters/workspace/runner.js';
import type { ServiceName } from '../../core/settings/services.js';
import { openFolder } from '../../core/stacks/folder.js';
import type { Commands } from '../../core/stacks/stack.js';
import type { Preparation } from './ci/recipe.js';
import type { Candidate, DiscoveredProject } from './discover.js';
import { prepared } from './prepared.js';
import { nextPreparation, withBetterInstall } from './remedies.js';
import { verify, verifyLint, type VerifyOptions, type VerifyResult } from './verify.js';

const MAX_REMEDIES = 6;

export interface SearchOptions extends Omit<VerifyOptions, 'runner'> {
  /** A runner that starts those of these services that are installed. */
  runnerWith: (services: ServiceName[]) => Runner;
}

/** A result, with the services that its commands need. */
export type Found = VerifyResult & { services: ServiceName[] };

/** The best result. If no test passed, the one that came furthest with the most likely commands. */
export async function searchCommands(project: DiscoveredProject, options: SearchOptions): Promise<Found> {
  const folder = await openFolder(options.tree, project.directory);
  const failedInstalls = new Map<string, string>();
  const installOutput = () => [...failedInstalls.values()].join('\n');
  const attempt = async (commands: Commands, preparation: Preparation): Promise<Found> => {
    const { services } = preparation;
    const settings = await prepared(commands, preparation, folder, project.probes);
    const result = await verify({ ...project, settings }, { ...options, runner: options.runnerWith(services) });
    if (result.installFailed) failedInstalls.set(commands['setup-command'] ?? '', result.failures);
    return { ...result, services };
  };
  /** An install that only leaves out a coverage tool would fail again, unless that tool was the cause. */
  const wouldFail = ({ 'setup-command': setup = '' }: Commands) =>
    [...failedInstalls].some(
      ([failed, output]) => failed === setup || (failed.startsWith(setup) && !/\bc8\b|coverage/.test(output)),
    );

  async function improve(candidate: Candidate): Promise<Found> {
    let { commands, preparation } = candidate;
    let best = await attempt(commands, preparation);
    let latest = best;
    for (let round = 0; round < MAX_REMEDIES && latest.failures !== ''; round++) {
      const better = withBetterInstall(installOutput(), commands);
      const next = latest.installFailed ? null : nextPreparation(latest.failures, preparation, commands, folder);
      if (better === commands && !next) break;
      [commands, preparation] = [better, next ?? preparation];
      latest = await attempt(commands, preparation);
      if (isBetter(latest, best)) best = latest;
    }
    return best;
  }

  const [first, ...others] = project.candidates;
  let best = await improve(first);
  for (const candidate of others) {
    // A limit that stopped one try would stop the next too.
    if ((best.level !== 'failed' && best.isTrusted) || best.timedOut) break;
    const commands = withBetterInstall(installOutput(), candidate.commands);
    if (wouldFail(commands)) continue;
    const result = await improve({ ...candidate, commands });
    if (isBetter(result, best)) best = result;
  }
  if (best.level === 'failed') return best;
  return { ...best, ...(await verifyLint(project, best, { ...options, runner: options.runnerWith(best.services) })) };
}

function isBetter(result: VerifyResult, best: VerifyResult): boolean {
  const rank = ({ level, passing, isTrusted, installFailed }: VerifyResult) =>
    level === 'failed' ? -Number(installFailed) : 1 + 2 * passing.length + Number(isTrusted);
  return rank(result) > rank(best);
}
