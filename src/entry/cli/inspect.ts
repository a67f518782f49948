import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { MAX_REPORT_BYTES, REPORT_TOO_LARGE } from '../../core/formats/limits.js';
import { decodeReport, readReport } from '../../core/formats/read.js';
import { type Report, totalsOf } from '../../core/formats/report.js';
import { summarise } from '../../core/formats/summary.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { logSafe } from '../../core/text/invisible.js';
import { readNamedFile } from '../text-file.js';
import { printJson } from './output.js';

export function addInspectCommand(program: Command): void {
  program
    .command('inspect')
    .description('Show how one test, coverage or lint report is read')
    .argument('<file>', 'The report, or - for standard input')
    .option('--json', 'Print the format and totals as JSON')
    .action((path: string, options: { json?: true }) => {
      const report = loadReport(path);
      if (options.json) printJson({ format: report.format, totals: totalsOf(report) });
      else process.stdout.write(`${logSafe(summarise(report))}\n`);
    });
}

function loadReport(path: string): Report {
  const refuse = (cause: string) => new SetupError(`Cannot read ${path} as a report. ${cause}`);
  if (existsSync(path) && statSync(path).size > MAX_REPORT_BYTES) throw refuse(REPORT_TOO_LARGE);
  const text = decodeReport(readNamedFile(path, 'inspect'));
  const report = typeof text === 'string' ? readReport(text) : text;
  if (report.kind === 'unreadable') throw refuse(report.cause);
  return report;
}
