#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { outliveClosedPipes, printJson, progress, withoutSecrets } from './entry/cli/output.js';
import { tuneForShortRun } from './entry/start.js';
import { SetupError } from './core/settings/setup-error.js';
import { VERSION } from './core/version.js';

/** Common slips whose cause the parser's own message does not show. */
const HINTS: [RegExp, string][] = [
  [/'--issue <value>' argument missing/, "A shell takes # for a comment, so quote it: --issue '#42'."],
  [/too many arguments for 'audit'/, 'Name the issue with --issue, and put a value with spaces in quotes.'],
  [/too many arguments/, 'Put a value with spaces in quotes.'],
];

const COMMANDS: [names: string[], load: () => Promise<(program: Command) => void>][] = [
  [['audit'], async () => (await import('./entry/cli/audit.js')).addAuditCommand],
  [['requirements'], async () => (await import('./entry/cli/requirements.js')).addRequirementsCommand],
  [['critique'], async () => (await import('./entry/cli/critique.js')).addCritiqueCommand],
  [['measure'], async () => (await import('./entry/cli/measure.js')).addMeasureCommand],
  [['inspect'], async () => (await import('./entry/cli/inspect.js')).addInspectCommand],
  [['refine'], async () => (await import('./entry/cli/refine.js')).addRefineCommand],
  [['init'], async () => (await import('./entry/cli/init.js')).addInitCommand],
  [['doctor'], async () => (await import('./entry/cli/doctor.js')).addDoctorCommand],
  [['backtest'], async () => (await import('./entry/cli/backtest/command.js')).addBacktestCommand],
  [['mcp', 'hook'], async () => (await import('./entry/cli/agents.js')).addAgentCommands],
];

const program = new Command('issuegate')
  .description('Does this change do what its issue asked?')
  .version(VERSION)
  .showHelpAfterError('Add --help to see the options.')
  .configureOutput({ outputError: (message, write) => write(withoutSecrets(withUsageHint(message))) })
  .exitOverride();

// Only the command that was named is loaded. Help, and a slip in the name, need all.
const named = COMMANDS.filter(([names]) => names.includes(process.argv[2] ?? ''));
for (const add of await Promise.all((named.length > 0 ? named : COMMANDS).map(([, load]) => load()))) add(program);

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
