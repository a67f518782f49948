import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { type TriedApp, withServices } from '../../jobs/init/app.js';
import { type AppClues, findAppClues } from '../../jobs/init/app-rules.js';
import {
  checkSettings,
  type DiscoveredProject,
  discover,
  sharedSetup,
  projectEntry,
} from '../../jobs/init/discover.js';
import { type HostSetup, hostSetup } from '../../jobs/init/hosts.js';
import { propose } from '../../jobs/init/propose.js';
import {
  type AppSetup,
  configFile,
  forksWorkflow,
  gateWorkflow,
  giteaForksWorkflow,
  PLACEHOLDER_ACTION,
} from '../../jobs/init/templates.js';
import { stepToComplete, type TrackerSetup, trackerSetup } from '../../jobs/init/trackers.js';
import { type VerifyResult, verifyProject } from '../../jobs/init/verify.js';
import { addressOf, originRepository } from '../../adapters/hosts/address.js';
import { faultFrom } from '../../core/result/causes.js';
import { hasCredentials, openModels } from '../../adapters/model/open.js';
import type { AgentName } from '../../core/settings/agents.js';
import { DEFAULT_CONFIG_PATH } from '../../core/settings/config-file.js';
import { type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import type { Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { readText, openFolder } from '../../core/stacks/folder.js';
import { clipOutput } from '../../core/text/clip.js';
import { logSafe } from '../../core/text/invisible.js';
import { redactor } from '../../core/text/redact.js';
import { ticketServices } from '../../adapters/trackers/tickets.js';
import { repositoryRoot } from '../../adapters/workspace/change.js';
import { findProgram } from '../../adapters/workspace/find-program.js';
import { withheldNotice } from '../../adapters/workspace/secret-files.js';
import { openFolderTree } from '../../adapters/workspace/snapshot.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { deadlineOf, sandboxFault, localRunner, knownSecrets } from '../services.js';
import { withSavedSandboxChoice, rememberSandbox } from '../trust.js';
import { agentOption, initAgent } from './agents.js';
import { installedServices, tryAppIn } from './init-app.js';
import { addSettings, addSettingGroups, givenSettings } from './options.js';
import { progress, printJson } from './output.js';

const ACTION_REF = /^(?:https?:\/\/[\w.:-]+\/)?\w[\w.-]*\/[\w./-]+@\w[\w./-]*$/;
const MAX_PROPOSALS = 3;
const SHOWN_OUTPUT = 1500;

interface InitOptions {
  action: string;
  forks?: true;
  agent?: AgentName;
  verify: boolean;
  json?: true;
}

/** One project, and the result of trying its commands. */
interface Checked {
  project: DiscoveredProject;
  /** Null when nothing was run. */
  verified: VerifyResult | null;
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
    const found = await discover(
      await openFolder(tree, ''),
      (name) => findProgram(name, process.env, root) !== undefined,
    );
    const trackers = trackerSetup(await tree.paths(), ticketServices(settings, {}));
    const clues = await findAppClues(await openFolder(tree, ''));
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
      const services = installedServices(clues.forTests, checkout);
      checked = await tryCommands(found, { ...checkout, settings: { ...settings, services } });
      const projects = checked.map(({ project }) => project);
      app = await tryAppIn(clues, checkSettings(projects), checkout);
      const files = filesFor(projects, trackers, appSetup(clues, app));
      for (const [path, text] of files) if (written.includes(path)) writeFileSync(join(root, path), text);
    }
    const forks = options.forks || (await readText(tree, forksPath)) !== '';
    const next = nextSteps({ action, forks, host }, checked, written.length > 0, trackers);
    report(checked, app, { written, kept, notices, next }, options);
  } finally {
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

/** Only an app that was seen to start is switched on. */
function appSetup({ guesses: [guess], forTests, forApp }: AppClues, tried: TriedApp | null): AppSetup {
  if (tried?.started) return { settings: tried.settings, untried: {} };
  const { app, instructions } = { ...guess, ...tried?.settings };
  const services = withServices(forTests.length > 0 ? [] : forApp);
  return { settings: withServices(forTests), untried: { ...services, app, instructions } };
}

async function tryCommands(
  found: DiscoveredProject[],
  { tree, root, settings, notices }: { tree: Tree; root: string; settings: Settings; notices: string[] },
): Promise<Checked[]> {
  const signal = deadlineOf(settings);
  const hasModel = hasCredentials(settings, process.env);
  const checked: Checked[] = found.map((project) => ({ project, verified: null }));
  if (found.length === 0 && !hasModel) return checked;
  const fault = await sandboxFault(settings, signal);
  if (fault) {
    notices.push(fault);
    return checked;
  }

  const { 'setup-command': shared, projects } = resolveSettings({
    ...sharedSetup(found),
    projects: found.map(projectEntry),
  });
  const verifying = { tree, settings: { ...settings, 'setup-command': shared }, progress };
  const runner = localRunner({ ...verifying.settings, projects }, root, signal);
  try {
    for (const each of checked) each.verified = await verifyProject(each.project, { ...verifying, runner });
    notices.push(...runner.notices());
  } finally {
    runner.close();
  }

  const unknown: DiscoveredProject = {
    name: 'a project of another kind',
    directory: '.',
    hasTests: true,
    toolchain: [],
    settings: {},
  };
  const lacking =
    found.length > 0
      ? checked.filter(({ verified }) => verified?.level !== 'named')
      : [{ project: unknown, verified: null }];
  if (hasModel && lacking.length > 0 && settings.sandbox === 'none')
    notices.push('No model was asked for commands, since its commands run only in a sandbox.');
  else if (hasModel) {
    const models = openModels(settings, {
      env: process.env,
      signal,
      redact: redactor(knownSecrets(settings, process.env)),
    });
    const openRunner = (own: Settings) => localRunner(own, root, signal);
    for (const each of lacking.slice(0, MAX_PROPOSALS)) {
      const where = each.project.directory === '.' ? '' : ` in ${each.project.directory}`;
      progress(`Asking ${models.name} how to run the tests${where}`);
      const proposal = await propose(each.project, each.verified, {
        ...verifying,
        asker: models.asker,
        signal,
        openRunner,
      });
      if (typeof proposal === 'string')
        notices.push(`The model found no commands that run the tests${where}. ${proposal}`);
      else {
        each.verified = {
          ...proposal,
          summary: `${proposal.summary} A model proposed these commands: read them, and add their toolchain to the workflow.`,
        };
        if (each.project === unknown) checked.push(each);
      }
    }
    notices.push(...models.notices());
  }
  return checked.map(({ project, verified }) => ({
    project: { ...project, settings: verified?.settings ?? project.settings },
    verified,
  }));
}

function report(
  checked: Checked[],
  tried: TriedApp | null,
  result: Record<'written' | 'kept' | 'notices' | 'next', string[]>,
  { json }: InitOptions,
): void {
  const { written, kept, notices, next } = result;
  const projects = checked.map(({ project: { directory, name }, verified }) => ({
    directory,
    stack: name,
    verified: verified && verified.level !== 'failed',
    summary: verified?.summary ?? null,
    output: clipOutput(verified?.output ?? '', SHOWN_OUTPUT),
  }));
  const app = tried && {
    verified: tried.started,
    summary: tried.summary,
    output: clipOutput(tried.output, SHOWN_OUTPUT),
  };
  if (json) return printJson({ stack: projects[0]?.stack ?? null, projects, ...(app && { app }), ...result });
  const lines = [
    ...(projects.length === 0 && !app?.verified ? ['Found no tests to run, so the audit will only read.'] : []),
    ...projects.flatMap(({ directory, stack, verified, summary, output }) => [
      `Found ${stack}${directory === '.' ? '' : ` in ${directory}`}.`,
      ...(summary ? [`  ${verified ? '✓' : '✗'} ${summary}`] : []),
      ...(output ? [output.replace(/^/gm, '    ')] : []),
    ]),
    ...(app ? ['Found a web app.', `  ${app.verified ? '✓' : '✗'} ${app.summary}`] : []),
    ...(app?.output ? [app.output.replace(/^/gm, '    ')] : []),
    ...notices,
    '',
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept ${path}, which exists. Delete it to have it written again.`),
    '\nNext:',
    ...next.map((step, index) => `${index + 1}. ${step}`),
  ];
  process.stdout.write(`${logSafe(lines.join('\n'))}\n`);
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

function nextSteps(
  { action, forks, host }: { action: string; forks: boolean; host: HostSetup },
  checked: Checked[],
  wrote: boolean,
  trackers: TrackerSetup,
): string[] {
  const sameAction = action === PLACEHOLDER_ACTION ? '' : ` --action ${action}`;
  return [
    wrote &&
      action === PLACEHOLDER_ACTION &&
      'Replace OWNER in the new files with the account that hosts your copy of issuegate: it has no published home.',
    checked.some(({ verified }) => verified?.level === 'failed') &&
      `Correct the commands that failed in ${DEFAULT_CONFIG_PATH}, and try them with: issuegate measure`,
    ...new Set(checked.map(({ project }) => project.advice)),
    ...host.secretSteps,
    ...trackers.steps,
    'Merge these files into the default branch. The config applies from then on.',
    !forks &&
      `If forks${host.kind === 'GitHub' ? ' or Dependabot' : ''} open pull requests here, run: issuegate init --forks${sameAction}${trackers.flags}`,
    'Require the commit status "issuegate" in the branch rules, and put .github/ under CODEOWNERS.',
  ].filter((step): step is string => Boolean(step));
}
