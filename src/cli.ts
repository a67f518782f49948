#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { addBacktestCommand } from './entry/backtest/command.js';
import { addAgentCommands } from './entry/cli/agents.js';
import { addAuditCommand } from './entry/cli/audit.js';
import { addCritiqueCommand } from './entry/cli/critique.js';
import { addDoctorCommand } from './entry/cli/doctor.js';
import { addInitCommand } from './entry/cli/init.js';
import { addInspectCommand } from './entry/cli/inspect.js';
import { addMeasureCommand } from './entry/cli/measure.js';
import { outliveClosedPipes, printJson, progress, withoutSecrets } from './entry/cli/output.js';
import { addRefineCommand } from './entry/cli/refine.js';
import { addRequirementsCommand } from './entry/cli/requirements.js';
import { SetupError } from './settings/setup-error.js';
import { VERSION } from './version.js';

/** Common slips whose cause the parser's own message does not show. */
const HINTS: [RegExp, string][] = [
  [/'--issue <value>' argument missing/, "A shell takes # for a comment, so quote it: --issue '#42'."],
  [/too many arguments for 'audit'/, 'Name the issue with --issue, and put a value with spaces in quotes.'],
  [/too many arguments/, 'Put a value with spaces in quotes.'],
];

const program = new Command('issuegate')
  .description('Does this change do what its issue asked?')
  .version(VERSION)
  .showHelpAfterError('Add --help to see the options.')
  .configureOutput({ outputError: (message, write) => write(withoutSecrets(withUsageHint(message))) })
  .exitOverride();

addAuditCommand(program);
addRequirementsCommand(program);
addCritiqueCommand(program);
addMeasureCommand(program);
addInspectCommand(program);
addRefineCommand(program);
addInitCommand(program);
addDoctorCommand(program);
addBacktestCommand(program);
addAgentCommands(program);

tuneForShortRun();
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
  // To an agent, exit code 2 from its stop hook is an order to go on.
  if (process.argv[2] === 'hook') {
    const isShown = !process.argv.some((word) => /(?:^|=)(?:cursor|copilot)$/.test(word));
    printJson(isShown ? { systemMessage: withoutSecrets(`issuegate did not audit this work. ${message}`) } : {});
    return 0;
  }
  if (process.argv.includes('--json')) printJson({ error: withoutSecrets(message) });
  return 2;
}

function withUsageHint(message: string): string {
  const hint = HINTS.find(([pattern]) => pattern.test(message))?.[1];
  return hint ? `${message}${hint}\n` : message;
}
