import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { addressOf, originRepository } from '../../adapters/hosts/address.js';
import { hasCredentials } from '../../adapters/model/open.js';
import { ticketServices } from '../../adapters/trackers/tickets.js';
import { repositoryRoot } from '../../adapters/workspace/change.js';
import { findProgram } from '../../adapters/workspace/find-program.js';
import { git } from '../../adapters/workspace/git.js';
import { withheldNotice } from '../../adapters/workspace/secret-files.js';
import { openFolderTree } from '../../adapters/workspace/snapshot.js';
import { faultFrom } from '../../core/result/causes.js';
import type { AgentName } from '../../core/settings/agents.js';
import { DEFAULT_CONFIG_PATH } from '../../core/settings/config-file.js';
import { type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { openFolder, readText } from '../../core/stacks/folder.js';
import { appSetup, type TriedApp } from '../../jobs/init/app.js';
import { findAppClues } from '../../jobs/init/app-rules.js';
import { checkSettings, type DiscoveredProject, discover, servicesFor } from '../../jobs/init/discover.js';
import { type HostSetup, hostSetup } from '../../jobs/init/hosts.js';
import { type Checked, nextSteps } from '../../jobs/init/next-steps.js';
import {
  type AppSetup,
  configFile,
  forksWorkflow,
  gateWorkflow,
  giteaForksWorkflow,
  PLACEHOLDER_ACTION,
} from '../../jobs/init/templates.js';
import { stepToComplete, type TrackerSetup, trackerSetup } from '../../jobs/init/trackers.js';
import { unsupportedTests } from '../../jobs/init/unsupported.js';
import { rememberSandbox, withSavedSandboxChoice } from '../trust.js';
import { agentOption, initAgent } from './agents.js';
import { tryAppIn } from './init-app.js';
import { endProgress } from './init-progress.js';
import { report } from './init-report.js';
import { tryTests } from './init-tests.js';
import { addSettingGroups, addSettings, givenSettings } from './options.js';
import { progress } from './output.js';

const ACTION_REF = /^(?:https?:\/\/[\w.:-]+\/)?\w[\w.-]*\/[\w./-]+@\w[\w./-]*$/;

interface InitOptions {
  action: string;
  forks?: true;
  agent?: AgentName;
  verify: boolean;
  json?: true;
}

export function addInitCommand(program: Command): void {
  const command = program
    .command('init')
    .description("Write this repository's workflow and config, and try its commands once; never overwrites")
    .option('--action <ref>', 'Where your copy of the action is, as owner/repo@ref', PLACEHOLDER_ACTION)
    .option('--forks', 'Also write the workflow that audits forks and Dependabot')
    .addOption(agentOption('Only register the server, the hook and a skill with this coding agent').conflicts('forks'))
    .option('--no-verify', 'Do not run the commands')
    .option('--json', 'Print the result as JSON')
    .addHelpText(
      'after',
      '\n--sandbox is remembered for this checkout. A model is asked only when the usual commands report no test, or do not start the app.',
    );
  addSettings(
    command,
    ticketServices(resolveSettings({}), {}).map(({ prefixSetting }) => prefixSetting),
  );
  addSettingGroups(command, ['Sandbox', 'Model', 'Limits']);
  command.action((options: InitOptions) =>
    options.agent ? initAgent(options.agent, options.json) : init(options, givenSettings(command)),
  );
}

async function init(options: InitOptions, given: RawSettings): Promise<void> {
  const { action } = options;
  if (!ACTION_REF.test(action)) throw new SetupError('Give --action as owner/repo@ref, such as my-org/issuegate@v0.');
  const root = await repositoryRoot(process.cwd());
  const settings = resolveSettings(withSavedSandboxChoice(given, root, process.env));
  const notices: string[] = [];
  if (given.sandbox) {
    const mark = rememberSandbox(settings.sandbox, root, process.env);
    if (settings.sandbox === 'none')
      notices.push(
        `Commands in this checkout now run with no sandbox; ${mark} says so. To undo it: issuegate init --sandbox bubblewrap`,
      );
  }
  const kind = await hostKind(root, notices);
  const { tree, withheld, close } = await openFolderTree(root);
  const host = hostSetup(kind, await tree.paths(), options.forks === true);
  const [gatePath, forksPath] = [`${host.folder}/issuegate.yml`, `${host.folder}/issuegate-forks.yml`];
  const forForks = kind === 'GitHub' ? forksWorkflow : giteaForksWorkflow;
  const filesFor = (found: DiscoveredProject[], trackers: TrackerSetup, app: AppSetup) =>
    Object.entries({
      [gatePath]: gateWorkflow(action, found, trackers.inputs, app, kind),
      ...(options.forks && { [forksPath]: forForks(action, trackers.inputs) }),
      [DEFAULT_CONFIG_PATH]: configFile(action, found, trackers.config, app),
    });
  try {
    const repository = await openFolder(tree, '');
    const found = await discover(repository, (name) => findProgram(name, process.env, root) !== undefined);
    const trackers = trackerSetup(await tree.paths(), ticketServices(settings, {}));
    let clues = await findAppClues(repository, servicesFor(found));
    let app: TriedApp | null = null;
    // Written first, so that they are there however the run ends.
    const written: string[] = [];
    const kept: string[] = [];
    for (const [path, text] of filesFor(found, trackers, appSetup(clues, app)))
      (create(root, path, text) ? written : kept).push(path);
    for (const path of [DEFAULT_CONFIG_PATH, gatePath, forksPath]) {
      // The tree is from before the writing, so it has only the files that were kept.
      const text = await readText(tree, path);
      const step = text && stepToComplete(path, text, trackers);
      if (step) trackers.steps.push(step);
    }

    let checked: Checked[] = found.map((project) => ({ project, verified: null }));
    // A first run without a sandbox could not try the commands. Try them now if --sandbox is given and the config is unedited.
    const isUntried =
      given.sandbox &&
      (await readText(tree, DEFAULT_CONFIG_PATH)) === configFile(action, found, trackers.config, appSetup(clues, app));
    if (options.verify && (written.includes(DEFAULT_CONFIG_PATH) || isUntried)) {
      notices.push(...withheldNotice(withheld));
      const checkout = { tree, root, settings, notices };
      checked = await tryTests(found, checkout);
      const projects = checked.map(({ project }) => project);
      clues = await findAppClues(repository, servicesFor(projects));
      const rewrite = () => {
        const files = filesFor(projects, trackers, appSetup(clues, app));
        for (const [path, text] of files) if (written.includes(path)) writeFileSync(join(root, path), text);
      };
      // Starting the app can take minutes. An interruption then must not lose the commands that worked.
      rewrite();
      // The app needs the same install as the tests.
      if (!checked.some(({ project, verified }) => project.directory === '.' && verified?.installFailed))
        app = await tryAppIn(clues, checkSettings(projects), checkout);
      rewrite();
    }
    const forks = options.forks || (await readText(tree, forksPath)) !== '';
    const isNew = written.includes(DEFAULT_CONFIG_PATH);
    const unsupported = isNew && checked.length === 0 ? unsupportedTests(repository.paths, DEFAULT_CONFIG_PATH) : null;
    notices.push(...(await ignoredNotices(root, written)));
    const next = nextSteps({
      action,
      forks,
      host,
      trackers,
      checked,
      wrote: written.length > 0,
      hasUnsupportedTests: unsupported !== null,
      hasModel: hasCredentials(settings, process.env),
      modelFlags: ['provider', 'base-url', 'model'].filter((name) => given[name] !== undefined),
    });
    report({ checked, tried: app, unsupported, written, kept, notices, next }, options.json === true);
  } finally {
    endProgress();
    close();
  }
}

/** GitHub, unless the remote named origin turns out to be something else. */
async function hostKind(root: string, notices: string[]): Promise<HostSetup['kind']> {
  const origin = await originRepository(root).catch(() => null);
  if (!origin) return 'GitHub';
  const { openHost } = await import('../../adapters/hosts/registry.js');
  const host = await openHost(addressOf(origin, undefined, process.env), process.env).catch(faultFrom);
  if (!('cause' in host)) return host.kind;
  const notice = `${host.reason} The workflow is written for GitHub.`;
  // This comes before any command runs, so that nobody waits for a workflow that cannot work.
  progress(notice);
  notices.push(notice);
  return 'GitHub';
}

async function ignoredNotices(root: string, written: string[]): Promise<string[]> {
  const ignored =
    written.length > 0 ? await git(['check-ignore', '--', ...written], { cwd: root, allow: [1, 128] }) : '';
  const paths = ignored.split('\n').filter(Boolean).join(' ');
  return paths
    ? [`git ignores what was written, so a plain commit would leave it out. Add it with: git add --force ${paths}`]
    : [];
}

/** Creates the file. Returns false if the path already exists. */
function create(root: string, path: string, text: string): boolean {
  const target = join(root, path);
  try {
    if (lstatSync(target, { throwIfNoEntry: false })) return false;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(`Cannot write ${path} (${code}). Make ${dirname(path)} a folder that you can write to.`);
  }
}
