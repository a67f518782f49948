import { Command, CommanderError } from 'commander';
import { printJson, progress, withoutSecrets } from './output.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { VERSION } from '../../core/version.js';

/** Common mistakes whose cause the parser's own message does not show. */
const HINTS: [RegExp, string][] = [
  [/'--issue <value>' argument missing/, "A shell takes # for a comment, so quote it: --issue '#42'."],
  [/too many arguments for 'audit'/, 'Name the issue with --issue, and put a value with spaces in quotes.'],
  [/too many arguments/, 'Put a value with spaces in quotes.'],
];

const COMMANDS: [names: string[], load: () => Promise<(program: Command) => void>][] = [
  [['audit'], async () => (await import('./audit.js')).addAuditCommand],
  [['requirements'], async () => (await import('./requirements.js')).addRequirementsCommand],
  [['critique'], async () => (await import('./critique.js')).addCritiqueCommand],
  [['measure'], async () => (await import('./measure.js')).addMeasureCommand],
  [['inspect'], async () => (await import('./inspect.js')).addInspectCommand],
  [['refine'], async () => (await import('./refine.js')).addRefineCommand],
  [['init'], async () => (await import('./init.js')).addInitCommand],
  [['doctor'], async () => (await import('./doctor.js')).addDoctorCommand],
  [['backtest'], async () => (await import('./backtest/command.js')).addBacktestCommand],
  [['mcp', 'hook'], async () => (await import('./agents.js')).addAgentCommands],
];

/** Runs the command that `args` name, and sets `process.exitCode`. */
export async function main(args: string[]): Promise<void> {
  const program = new Command('issuegate')
    .description('Does this change do what its issue asked?')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the options.')
    .configureOutput({ outputError: (message, write) => write(withoutSecrets(withUsageHint(message))) })
    .exitOverride();

  // Load only the named command. Help and a mistyped name need them all.
  const named = COMMANDS.filter(([names]) => names.includes(args[0] ?? ''));
  for (const add of await Promise.all((named.length > 0 ? named : COMMANDS).map(([, load]) => load()))) add(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = reportError(error, args);
  }
}

function reportError(error: unknown, args: string[]): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const known = error instanceof CommanderError || error instanceof SetupError;
  const message = known ? error.message : `Unexpected error; please report it. ${(error as Error).stack}`;
  if (!(error instanceof CommanderError)) progress(`issuegate: ${message}`);
  // An agent takes exit code 2 from its stop hook as an order to continue, so the hook always exits 0.
  if (args[0] === 'hook') {
    const isShown = !args.some((word) => /(?:^|=)(?:cursor|copilot)$/.test(word));
    printJson(isShown ? { systemMessage: withoutSecrets(`issuegate did not audit this work. ${message}`) } : {});
    return 0;
  }
  if (args.includes('--json')) printJson({ error: withoutSecrets(message) });
  return 2;
}

function withUsageHint(message: string): string {
  const hint = HINTS.find(([pattern]) => pattern.test(message))?.[1];
  return hint ? `${message}${hint}\n` : message;
}
