import type { Command } from 'commander';
import { noticesBeside } from '../../core/render/checks.js';
import { type Block, list } from '../../core/render/document.js';
import { findingItems } from '../../core/render/findings.js';
import { renderChecks, terminalPen, toTerminal } from '../../core/render/terminal.js';
import type { Checks } from '../../core/result/checks.js';
import { logSafe } from '../../core/text/invisible.js';
import { repositoryRoot } from '../../adapters/workspace/change.js';
import { measureLocalWork, type MeasureResult } from '../measuring.js';
import { addSettingGroups, addSettings, localSettings } from './options.js';
import { printJson, progress, terminalOptions } from './output.js';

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
    const measurement = await measureLocalWork({
      root,
      refs: options,
      settings: localSettings(command, root),
      progress,
    });
    if (options.json) printJson(measurement);
    else process.stdout.write(render(measurement));
    process.exitCode = exitCodeOf(measurement.checks);
  });
}

function render({ base, checks, findings, notices }: MeasureResult): string {
  const options = terminalOptions();
  const warnings = noticesBeside(checks, notices).map(
    (notice): Block => ({ kind: 'warning', text: terminalPen.prose(notice) }),
  );
  const rest = [...list(findingItems(findings, terminalPen)), ...warnings];
  const heading = logSafe(`Compared with ${base.ref} at ${base.commit.slice(0, 7)}\n`);
  return [heading, renderChecks(checks, options), ...(rest.length > 0 ? [toTerminal(rest, options)] : [])].join('\n');
}

function exitCodeOf(checks: Checks): number {
  const statuses = Object.values(checks).map((check) => check?.status);
  if (statuses.includes('failed')) return 1;
  return statuses.includes('not-measured') ? 2 : 0;
}
