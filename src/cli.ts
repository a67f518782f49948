#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { addAuditCommand } from './commands/audit.js';
import { addBacktestCommand } from './commands/backtest.js';
import { addCritiqueCommand } from './commands/critique.js';
import { addInitCommand } from './commands/init.js';
import { addInspectCommand } from './commands/inspect.js';
import { addMeasureCommand } from './commands/measure.js';
import { outliveClosedPipes, printJson, progress, withoutSecrets } from './commands/output.js';
import { addRefineCommand } from './commands/refine.js';
import { withUsageHint } from './commands/usage-hints.js';
import { SetupError } from './setup-error.js';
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
