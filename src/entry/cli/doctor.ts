import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { findBrowser } from '../../adapters/browser/find-browser.js';
import { addressOf, originRepository } from '../../adapters/hosts/address.js';
import { openHost } from '../../adapters/hosts/registry.js';
import { openModels } from '../../adapters/model/open.js';
import { faultFrom } from '../../core/result/causes.js';
import { CHECK_NAMES } from '../../core/result/checks.js';
import { DEFAULT_CONFIG_PATH } from '../../core/settings/config-file.js';
import { type RawSettings, resolveSettings } from '../../core/settings/resolve.js';
import { type Settings, type Project, settingsIn } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { count } from '../../core/text/clip.js';
import { logSafe } from '../../core/text/invisible.js';
import { redactAll, redactor } from '../../core/text/redact.js';
import type { TicketService } from '../../adapters/trackers/service.js';
import { specMatcher } from '../../adapters/trackers/specs/specs.js';
import { ticketServices } from '../../adapters/trackers/tickets.js';
import { repositoryRoot } from '../../adapters/workspace/change.js';
import { findServicePrograms } from '../../adapters/workspace/services.js';
import { openFolderTree } from '../../adapters/workspace/snapshot.js';
import { loadSettings } from '../config.js';
import { deadlineOf, knownSecrets, sandboxFault } from '../services.js';
import { withSavedSandboxChoice } from '../trust.js';
import { addSettings, addSettingGroups, givenSettings } from './options.js';
import { printJson } from './output.js';

interface Diagnosis {
  /** A `warning` stops only some uses. */
  status: 'ok' | 'warning' | 'fault';
  /** Includes the remedy, unless the status is `ok`. */
  message: string;
}

const MARKS = { ok: '✓', warning: '!', fault: '✗' };
const ok = (message: string): Diagnosis => ({ status: 'ok', message });
const warning = (message: string): Diagnosis => ({ status: 'warning', message });
const fault = (message: string): Diagnosis => ({ status: 'fault', message });

export function addDoctorCommand(program: Command): void {
  const command = program
    .command('doctor')
    .description(
      'Check the config, the model, the GitHub token, the trackers, the sandbox, the services and the browser',
    )
    .option('--json', 'Print the result as JSON')
    .addHelpText('after', '\nAsks the model one short question. Exits with 2 when it finds a fault.');
  addSettings(command, ['config', 'github-token', 'sandbox', 'browser', 'timeout']);
  addSettingGroups(command, ['Model', 'Critic', 'Trackers']);

  command.action(async (options: { json?: true }) => {
    const given = givenSettings(command);
    const root = await repositoryRoot(process.cwd()).catch(() => undefined);
    const { settings, diagnosis } = examineConfig(given, root);
    const signal = deadlineOf({ ...settings, timeout: given.timeout ? settings.timeout : 60 });
    const [model, token, sandbox, trackers] = await Promise.all([
      examineModel(settings, signal),
      examineToken(settings, root),
      examineSandbox(settings, signal),
      examineTrackers(settings, root),
    ]);
    const all = Object.entries({
      config: diagnosis,
      model,
      token,
      ...trackers,
      sandbox,
      ...examineApp(settings, root),
    }).map(([name, found]) => ({
      name,
      ...found,
    }));
    const checks = redactAll(all, redactor(knownSecrets(settings, process.env)));
    const healthy = checks.every(({ status }) => status !== 'fault');
    if (options.json) printJson({ ok: healthy, checks });
    else
      process.stdout.write(
        logSafe(checks.map(({ name, status, message }) => `${MARKS[status]} ${name.padEnd(8)} ${message}\n`).join('')),
      );
    process.exitCode = healthy ? 0 : 2;
  });
}

/** If the config file is invalid, the other checks still run, with the flags alone. */
function examineConfig(given: RawSettings, root: string | undefined): { settings: Settings; diagnosis: Diagnosis } {
  const byFlags = resolveSettings(root ? withSavedSandboxChoice(given, root, process.env) : given);
  try {
    const settings = loadSettings(given, root);
    return { settings, diagnosis: describeConfig(settings, root) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { settings: byFlags, diagnosis: fault(error.message) };
  }
}

function describeConfig(settings: Settings, root: string | undefined): Diagnosis {
  if (!root) return warning('This folder is in no git repository. Run this inside the one to check.');
  if (!settings.config && !existsSync(join(root, DEFAULT_CONFIG_PATH)))
    return warning(
      `There is no ${DEFAULT_CONFIG_PATH}, so the defaults apply and no test runs. Write one with: issuegate init`,
    );
  const path = settings.config ?? DEFAULT_CONFIG_PATH;
  const absent = projectsIn(settings).find((project) => !existsSync(join(root, project['working-directory'])));
  if (absent) return fault(`${path}: there is no folder ${absent['working-directory']}. Correct working-directory.`);
  return ok(
    `${path} is valid.${hasCommands(settings) ? ' Try its commands with: issuegate measure' : ' It runs no command.'}`,
  );
}

function projectsIn(settings: Settings): Project[] {
  return [settings, ...(settings.projects ?? [])];
}

function hasCommands(settings: Settings): boolean {
  return (
    settings.prove || projectsIn(settings).some((project) => CHECK_NAMES.some((name) => project[`${name}-command`]))
  );
}

async function examineModel(settings: Settings, signal: AbortSignal): Promise<Diagnosis> {
  const models = openModels(settings, {
    env: process.env,
    signal,
    redact: redactor(knownSecrets(settings, process.env)),
  });
  const hasCritic = settingsIn('Critic').some((name) => settings[name] !== undefined);
  const question = {
    purpose: 'doctor',
    subject: null,
    system: 'This checks the connection.',
    prompt: 'Reply with the word: ready',
  };
  for (const asker of hasCritic ? [models.asker, models.critic] : [models.asker]) {
    const answer = await asker.text(question);
    if (!answer.ok) return fault(`${answer.fault.reason} ${answer.fault.remedy}`);
  }
  const notices = models.notices();
  return (notices.length > 0 ? warning : ok)([`${models.name} answers.`, ...notices].join(' '));
}

async function examineToken(settings: Settings, root: string | undefined): Promise<Diagnosis> {
  const home = root && (await originRepository(root).catch(() => null));
  if (!home) return warning('Not checked: there is no remote named origin. Add one to audit issues by number.');
  try {
    const host = await openHost(addressOf(home, settings['github-token'], process.env), process.env);
    const how = host.kind === 'GitHub' ? ', as with: gh auth token' : `, and GITHUB_SERVER_URL=${home.origin}`;
    if (!host.hasToken)
      return warning(
        `There is none for ${home.origin}, so only public issues can be read from here. Set GITHUB_TOKEN${how}`,
      );
    await host.checkReading();
    await host.loadConfig(DEFAULT_CONFIG_PATH);
    return ok(`It reads the issues, pull requests and contents of ${host.name}. The Action uses the workflow's own.`);
  } catch (error) {
    const { reason, remedy } = faultFrom(error);
    return fault(`${reason} ${remedy}`);
  }
}

/** Only those that are set up, at least in part. */
async function examineTrackers(settings: Settings, root: string | undefined): Promise<Record<string, Diagnosis>> {
  const found: Record<string, Diagnosis> = {};
  for (const service of ticketServices(settings, process.env))
    if (service.connected || service.prefixes.length > 0)
      found[service.name.toLowerCase()] = await examineService(service);
  const globs = settings['spec-paths'];
  if (root && globs.length > 0) {
    const folder = await openFolderTree(root);
    const specs = (await folder.tree.paths().finally(() => folder.close())).filter(specMatcher(globs)).length;
    found.specs =
      specs > 0
        ? ok(`spec-paths matches ${count(specs, 'spec')}.`)
        : warning('spec-paths matches no spec. Correct it.');
  }
  return found;
}

async function examineService(service: TicketService): Promise<Diagnosis> {
  const { prefixes, prefixSetting } = service;
  try {
    await service.check();
  } catch (error) {
    const { reason, remedy } = faultFrom(error);
    // Missing credentials are only a warning, since the workflow may have them.
    return (service.connected ? fault : warning)(`${reason} ${remedy}`);
  }
  return prefixes.length > 0
    ? ok(`It accepts the sign-in. Try a ticket with: issuegate requirements --issue ${prefixes[0]}-1`)
    : warning(`It accepts the sign-in, but no pull request can link a ticket until ${prefixSetting} is set.`);
}

/** Only what the config asks for. */
function examineApp({ services, app, browser, prove }: Settings, root: string | undefined): Record<string, Diagnosis> {
  const found: Record<string, Diagnosis> = {};
  for (const name of services) {
    try {
      found[name] = ok(`It is started from ${findServicePrograms([name], process.env, root ?? null)[name]}.`);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      found[name] = fault(error.message);
    }
  }
  if (!app) return found;
  const program = findBrowser(browser, process.env, root ?? null);
  found.browser =
    'path' in program
      ? ok(`Scenarios use ${program.path}.`)
      : warning(`Only HTTP scenarios can run. ${program.problem}`);
  if (!prove) found.app = warning('It is started only with prove: true. Add that to the config.');
  return found;
}

async function examineSandbox(settings: Settings, signal: AbortSignal): Promise<Diagnosis> {
  const problem = await sandboxFault(settings, signal);
  if (problem)
    return (hasCommands(settings) ? fault : warning)(
      problem.replace(/^No command was run, because/, 'No command can run, because'),
    );
  return settings.sandbox === 'none'
    ? warning(
        'It is none, so commands can reach all that you can. To confine them: issuegate init --sandbox bubblewrap',
      )
    : ok('bubblewrap runs commands.');
}
