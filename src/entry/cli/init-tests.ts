// The part of `init` that tries the repository's test commands.
import { hasCredentials, openModels } from '../../adapters/model/open.js';
import type { OpenRunner } from '../../adapters/workspace/runner.js';
import { findServicePrograms } from '../../adapters/workspace/services.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { resolveSettings } from '../../core/settings/resolve.js';
import type { ServiceName } from '../../core/settings/services.js';
import type { Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { redactor } from '../../core/text/redact.js';
import { type DiscoveredProject, projectEntry, sharedSetup, UNKNOWN_PROJECT } from '../../jobs/init/discover.js';
import type { Checked } from '../../jobs/init/next-steps.js';
import { propose } from '../../jobs/init/propose.js';
import { searchCommands } from '../../jobs/init/search.js';
import { whereIs } from '../../jobs/init/verify.js';
import { deadlineOf, knownSecrets, localRunner, sandboxFault } from '../services.js';
import { progress } from './init-progress.js';

const MAX_PROPOSALS = 3;

export interface Checkout {
  tree: Tree;
  root: string;
  settings: Settings;
  notices: string[];
}

export async function tryTests(found: DiscoveredProject[], checkout: Checkout): Promise<Checked[]> {
  const { tree, root, notices } = checkout;
  const signal = deadlineOf(checkout.settings);
  const hasModel = hasCredentials(checkout.settings, process.env);
  const checked: Checked[] = found.map((project) => ({ project, verified: null }));
  if (found.length === 0 && !hasModel) return checked;
  const fault = await sandboxFault(checkout.settings, signal);
  if (fault) {
    notices.push(fault);
    return checked;
  }

  const { 'setup-command': shared, projects } = resolveSettings({
    ...sharedSetup(found),
    projects: found.map(projectEntry),
  });
  const settings = { ...checkout.settings, 'setup-command': shared };
  const openRunner = (own: Settings) =>
    localRunner({ ...own, services: installedServices(own.services, checkout) }, root, signal);
  // Projects that need the same services share a runner, and so share their workspace's install.
  const runners = new Map<string, OpenRunner>();
  const runnerWith = (services: ServiceName[]) => {
    const runner = runners.get(services.join()) ?? openRunner({ ...settings, projects, services });
    runners.set(services.join(), runner);
    return runner;
  };
  try {
    for (const each of checked) {
      const { services, ...verified } = await searchCommands(each.project, { tree, settings, progress, runnerWith });
      Object.assign(each, { project: { ...each.project, settings: verified.settings, services }, verified });
    }
    notices.push(...[...runners.values()].flatMap((runner) => runner.notices()));
  } finally {
    for (const runner of runners.values()) runner.close();
  }

  const lacking: Checked[] =
    found.length > 0
      ? checked.filter(({ verified }) => verified?.level !== 'named')
      : [{ project: UNKNOWN_PROJECT, verified: null }];
  if (!hasModel || lacking.length === 0) return checked;
  if (settings.sandbox === 'none') {
    notices.push('No model was asked for commands, since its commands run only in a sandbox.');
    return checked;
  }
  const redact = redactor(knownSecrets(settings, process.env));
  const models = openModels(settings, { env: process.env, signal, redact });
  const { name, asker } = models;
  for (const each of lacking.slice(0, MAX_PROPOSALS)) {
    const { project, verified } = each;
    const where = whereIs(project);
    progress(`Asking ${name} how to run the tests${where}`);
    const proposal = await propose(project, verified, { tree, settings, progress, asker, signal, openRunner });
    if (typeof proposal === 'string') {
      notices.push(`The model found no commands that run the tests${where}. ${proposal}`);
      continue;
    }
    const summary = `${proposal.summary} A model proposed these commands: read them, and add their toolchain to the workflow.`;
    each.verified = { ...proposal, summary };
    each.project = { ...project, settings: proposal.settings, services: proposal.services };
    if (found.length === 0) checked.push(each);
  }
  notices.push(...models.notices());
  return checked;
}

/** Those that this machine has. A notice says what to install for each of the others. */
function installedServices(names: ServiceName[], { root, notices }: Checkout): ServiceName[] {
  return names.filter((name) => {
    try {
      return findServicePrograms([name], process.env, root);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      notices.push(error.message);
      return false;
    }
  });
}
