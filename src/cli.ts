#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { addAuditCommand } from './entry/cli/audit.js';
import { addBacktestCommand } from './entry/cli/backtest.js';
import { addCritiqueCommand } from './entry/cli/critique.js';
import { addInitCommand } from './entry/cli/init.js';
import { addInspectCommand } from './entry/cli/inspect.js';
import { addMeasureCommand } from './entry/cli/measure.js';
import { outliveClosedPipes, printJson, progress, withoutSecrets } from './entry/cli/output.js';
import { addRefineCommand } from './entry/cli/refine.js';
import { withUsageHint } from './entry/cli/usage-hints.js';
import { SetupError } from './settings/setup-error.js';
import { VERSION } from './version.js';

const program = new Command('issuegate')
  .description('Does this change do what its issue asked?')
  .version(VERSION)
  .showHelpAfterError('Add --help to see the options.')
  .configureOutput({ outputError: (message, write) => write(withoutSecrets(withUsageHint(message))) })
  .exitOverride();

addAuditCommand(program);
addCritiqueCommand(program);
addMeasureCommand(program);
addInspectCommand(program);
addRefineCommand(program);
addInitCommand(program);
addBacktestCommand(program);

outliveClosedPipes();
try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const known = error instanceof CommanderError || error instanceof SetupError;
  const message = known ? error.message : `Unexpected fault; please report it. ${(error as Error).stack}`;
  if (!(error instanceof CommanderError)) progress(`issuegate: ${message}`);
  if (process.argv.includes('--json')) printJson({ error: withoutSecrets(message) });
  return 2;
}
