import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { configFile, forksWorkflow, gateWorkflow, PLACEHOLDER_ACTION } from '../../init/templates.js';
import { trackerSetup, type TrackerSetup } from '../../init/trackers.js';
import { DEFAULT_CONFIG_PATH } from '../../settings/config-file.js';
import { resolveSettings } from '../../settings/resolve.js';
import { SetupError } from '../../settings/setup-error.js';
import { openFolder } from '../../stacks/folder.js';
import type { Detected } from '../../stacks/stack.js';
import { STACKS } from '../../stacks/stacks.js';
import type { TicketService } from '../../tracker/service.js';
import { ticketServices } from '../../tracker/tickets.js';
import { repositoryRoot } from '../../workspace/change.js';
import { openFolderTree } from '../../workspace/snapshot.js';
import { givenSettings, addSettings } from './options.js';
import { printJson } from './output.js';

const ACTION_REF = /^\w[\w.-]*\/[\w./-]+@\w[\w./-]*$/;

interface InitOptions {
  action: string;
  forks?: true;
  json?: true;
}

export function addInitCommand(program: Command): void {
  const command = program
    .command('init')
    .description("Write this repository's workflow and config; never overwrites")
    .option('--action <ref>', 'Where your copy of the action is, as owner/repo@ref', PLACEHOLDER_ACTION)
    .option('--forks', 'Also write the workflow that audits forks and Dependabot')
    .option('--json', 'Print the result as JSON')
    .action((options: InitOptions) => init(options, ticketServices(resolveSettings(givenSettings(command)), {})));
  addSettings(
    command,
    ticketServices(resolveSettings({}), {}).map(({ prefixSetting }) => prefixSetting),
  );
}

async function init(options: InitOptions, services: TicketService[]): Promise<void> {
  const { action } = options;
  if (!ACTION_REF.test(action)) throw new SetupError('Give --action as owner/repo@ref, such as my-org/issuegate@v0.');
  const root = await repositoryRoot(process.cwd());
  const { tree, close } = await openFolderTree(root);
  const folder = await openFolder(tree, '');
  const trackers = trackerSetup(await tree.paths(), services);
  const found = await Promise.all([...STACKS.values()].map((stack) => stack.detect(folder))).finally(close);
  const [stack = null, ...others] = found.filter((detected) => detected !== null);

  const files = Object.entries({
    '.github/workflows/issuegate.yml': gateWorkflow(action, stack, trackers.inputs),
    ...(options.forks && { '.github/workflows/issuegate-forks.yml': forksWorkflow(action, trackers.inputs) }),
    [DEFAULT_CONFIG_PATH]: configFile(action, stack, trackers.config),
  });
  const written: string[] = [];
  const kept: string[] = [];
  for (const [path, text] of files) (create(root, path, text) ? written : kept).push(path);

  const next = nextSteps(options, others, written.length > 0, trackers);
  if (options.json) return printJson({ stack: stack?.name ?? null, written, kept, next });
  const lines = [
    stack ? `Found ${stack.name}.` : 'Found no tests to run, so the audit will only read.',
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept ${path}, which exists. Delete it to have it written again.`),
    '\nNext:',
    ...next.map((step, index) => `${index + 1}. ${step}`),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** False when something is there already. */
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
  { action, forks }: InitOptions,
  others: Detected[],
  wrote: boolean,
  trackers: TrackerSetup,
): string[] {
  const otherNames = others.map(({ name }) => name).join(' and ');
  const sameAction = action === PLACEHOLDER_ACTION ? '' : ` --action ${action}`;
  return [
    wrote &&
      action === PLACEHOLDER_ACTION &&
      'Replace OWNER in the new files with the account that hosts your copy of issuegate: it has no published home.',
    otherNames && `Add the commands for ${otherNames}, also found here, to ${DEFAULT_CONFIG_PATH}.`,
    'Store the model key: gh secret set ANTHROPIC_API_KEY',
    ...trackers.steps,
    'Merge these files into the default branch. The config applies from then on.',
    !forks && `If forks or Dependabot open pull requests here, run: issuegate init --forks${sameAction}`,
    'Require the commit status "issuegate" in the branch rules, and put .github/ under CODEOWNERS.',
  ].filter((step): step is string => Boolean(step));
}
