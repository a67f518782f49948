import type { Command } from 'commander';
import { findWeakenedChecks } from '../../guards/weakened-checks.js';
import { openMeter } from '../../measure/meter.js';
import { noticesBeside } from '../../render/checks.js';
import type { Block } from '../../render/document.js';
import { findingBlocks } from '../../render/findings.js';
import { renderChecks, terminalPen, toTerminal } from '../../render/terminal.js';
import { CHECK_NAMES, type Checks } from '../../result/checks.js';
import type { Finding } from '../../result/requirement.js';
import type { Settings } from '../../settings/settings.js';
import { SetupError } from '../../settings/setup-error.js';
import { logSafe } from '../../text/invisible.js';
import { redactAll, redactor } from '../../text/redact.js';
import { openLocalChange, repositoryRoot } from '../../workspace/change.js';
import { existingReports } from '../../workspace/reports.js';
import type { Runner } from '../../workspace/runner.js';
import type { Change } from '../../workspace/tree.js';
import { localRunner, deadlineOf, knownSecrets } from '../services.js';
import { addSettingGroups, addSettings, localSettings } from './options.js';
import { printJson, progress, terminalOptions } from './output.js';

interface MeasureResult {
  version: 1;
  /** What the change was compared with: the merge base with `ref`. */
  base: { ref: string; commit: string };
  checks: Checks;
  findings: Finding[];
  notices: string[];
}

export function addMeasureCommand(program: Command): void {
  const command = program
    .command('measure')
    .description('Run the checks on base and head and show the difference; needs no model')
    .option('--base <ref>', 'What the change is compared with (default: the main branch)')
    .option('--head <ref>', 'The change (default: the working tree)')
    .option('--json', 'Print the result as JSON')
    .addHelpText('after', '\nExits with 1 when a check failed, and with 2 when one could not be measured.');
  addSettings(command, ['config', 'timeout']);
  addSettingGroups(command, ['Setup', 'Checks', 'Sandbox']);

  command.action(async (options: { base?: string; head?: string; json?: true }) => {
    const root = await repositoryRoot(process.cwd());
    const settings = localSettings(command, root);
    const change = await openLocalChange(root, options);
    const measurement = await measure(change, root, settings).finally(() => change.close());
    if (options.json) printJson(measurement);
    else process.stdout.write(render(measurement));
    process.exitCode = exitCodeOf(measurement.checks);
  });
}

async function measure(
  change: Change & { baseRef: string },
  checkout: string,
  settings: Settings,
): Promise<MeasureResult> {
  const redact = redactor(knownSecrets(settings, process.env));
  const runner = localRunner(settings, checkout, deadlineOf(settings));
  const started = new Set<string>();
  const announcing: Runner = {
    run(request) {
      const side = request.tree.id === change.head.id ? 'head' : 'base';
      const { directory, setup } = request.project ?? {};
      const place = directory ? `${side} in ${directory}` : side;
      const setsUp = (settings['setup-command'] && !started.has(side)) || (setup && !started.has(place));
      started.add(side).add(place);
      progress(redact(`Running on ${place}${setsUp ? ', after setup-command' : ''}: ${request.command}`));
      return runner.run(request);
    },
  };
  try {
    const meter = openMeter(settings, announcing, existingReports(checkout));
    if (!meter)
      throw new SetupError(
        'There is nothing to measure. Run issuegate init, or set a command or a report, such as --test-command "npm test".',
      );
    const checks = await meter.compare(change.base, change.head);
    const empty =
      change.files.length === 0 ? ['The change is empty. If that is a surprise, check --base and --head.'] : [];
    const idle = CHECK_NAMES.every((name) => !checks[name])
      ? ['The change touches none of the projects, so nothing ran.']
      : [];
    return redactAll(
      {
        version: 1,
        base: { ref: change.baseRef, commit: change.baseCommit },
        checks,
        findings: findWeakenedChecks(change.files),
        notices: [...empty, ...idle, ...runner.notices()],
      },
      redact,
    );
  } finally {
    runner.close();
  }
}

function render({ base, checks, findings, notices }: MeasureResult): string {
  const options = terminalOptions();
  const warnings = noticesBeside(checks, notices).map(
    (notice): Block => ({ kind: 'warning', text: terminalPen.prose(notice) }),
  );
  const rest = [...findingBlocks({ findings, behaviour: null }, terminalPen), ...warnings];
  const heading = logSafe(`Compared with ${base.ref} at ${base.commit.slice(0, 7)}\n`);
  return [heading, renderChecks(checks, options), ...(rest.length > 0 ? [toTerminal(rest, options)] : [])].join('\n');
}

function exitCodeOf(checks: Checks): number {
  const statuses = Object.values(checks).map((check) => check?.status);
  if (statuses.includes('failed')) return 1;
  return statuses.includes('not-measured') ? 2 : 0;
}
