// Measures the built product's verdicts against labelled cases. docs/internals/evaluating.md gives the method.
import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { SPLITS } from './case-file.js';
import { loadCases } from './cases.js';
import { compareFolders, judgeCases, rebuildCases, reportStored, verifyCases } from './modes.js';
import { UsageError } from './usage-error.js';

const MODES = { verify: verifyCases, rebuild: rebuildCases, report: reportStored, compare: compareFolders };

function mode(flags, description) {
  const option = new Option(flags, description).helpGroup('Instead of asking a model:');
  return option.conflicts(Object.keys(MODES).filter((name) => name !== option.name()));
}

function positiveInteger(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above zero.');
  return Number(text);
}

const program = new Command('npm run eval --')
  .usage('[options] [-- flags for issuegate audit]')
  .option('--cases <dir>', 'the cases (default: eval/cases)')
  .addOption(new Option('--split <name>', 'only this split').choices(SPLITS))
  .option('--filter <text...>', 'only cases whose name contains one of these')
  .option('--repos <dir>', 'git clones named owner+name, for benchmark cases')
  .addOption(new Option('--judge <name>', 'only this judge (default: both)').choices(['product', 'baseline']))
  .option('--results <dir>', 'where results are kept and resumed from (default: build/eval)')
  .option('--concurrency <n>', 'cases at a time', positiveInteger, 4)
  .option('--without-tools', 'offer the model no tools, so that it has only the first request')
  .option('--json', 'print one JSON object')
  .addOption(mode('--verify', 'check the labels against the hidden tests'))
  .addOption(mode('--rebuild <dir>', "write each case's repository and issue there"))
  .addOption(mode('--report', 'score the newest stored result of each case'))
  .addOption(mode('--compare <dir>', 'compare the verdicts there with those in --results'))
  .showHelpAfterError('Add --help to see the options. Flags for issuegate go after a second "--".')
  .exitOverride();

async function main(args) {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const given = program.parse(args.slice(0, end), { from: 'user' }).opts();
  const options = {
    results: join(import.meta.dirname, '../build/eval'),
    ...given,
    judges: given.judge ? [given.judge] : ['product', 'baseline'],
    flags: args.slice(end + 1),
    progress: (message) => console.error(message),
  };
  const cases = loadCases(given.cases ?? join(import.meta.dirname, 'cases'), given);
  const run = MODES[Object.keys(MODES).find((name) => given[name])] ?? judgeCases;
  const { data, text, failed } = await run(cases, options);
  console.log(given.json ? JSON.stringify(data, null, 2) : text);
  return failed ? 1 : 0;
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (error instanceof UsageError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : 2;
}
