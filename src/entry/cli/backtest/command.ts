import { type Command, Option } from 'commander';
import { estimate, estimateSentence, renderEstimate } from '../../../jobs/backtest/estimate.js';
import type { Progress } from '../../../jobs/backtest/records.js';
import { renderBacktestTerminal } from '../../../jobs/backtest/render.js';
import { type BacktestReport, buildReport } from '../../../jobs/backtest/report.js';
import { priceLookup } from '../../../adapters/model/catalogue.js';
import { faultFrom } from '../../../core/result/causes.js';
import { SetupError } from '../../../core/settings/setup-error.js';
import { addSettingGroups, addSettings, givenSettings } from '../options.js';
import { printJson, progress, terminalOptions } from '../output.js';
import { readPlan, readResults, writeReport } from './folder.js';
import { DEFAULTS, parseLast, parseUntil, parseBudget, parseShard, type BacktestOptions } from './options.js';
import type { Backtest } from './plan.js';

export function addBacktestCommand(program: Command): void {
  const command = program
    .command('backtest')
    .description('Show what the gate would have done to merged pull requests; posts nothing')
    .argument('[repository]', 'owner/repo or a URL (default: origin)')
    .option('--last <count>', `How many pull requests with a linked issue (default: ${DEFAULTS.last})`, parseLast)
    .option('--until <time>', 'Leave out later merges: a date, a time with its zone, or now', parseUntil)
    .option('--budget <usd>', `The total over all runs and shards (default: ${DEFAULTS.budget})`, parseBudget)
    .option('--estimate', 'Stop after the estimate; needs no model key')
    .option('--shard <part/parts>', 'Do one part, such as 2/4, on its share of the budget', parseShard)
    .addOption(
      new Option('--merge <folders...>', "Report on shards' folders; audits nothing").conflicts([
        'last',
        'until',
        'budget',
        'estimate',
        'shard',
      ]),
    )
    .option('--out <folder>', `Where results are kept and resumed from (default: ${DEFAULTS.out})`)
    .option('--json', 'Print the report as JSON');
  addSettings(command, ['config']);
  addSettings(command, ['provider', 'model', 'base-url', 'api-key', 'context-window', 'price'], 'Model:');
  addSettings(command, ['fail-on', 'paths', 'skip', 'allow-repos', 'github-token'], 'Gate:');
  addSettings(command, ['max-cost', 'token-budget', 'timeout'], 'Limits for each pull request:');
  addSettingGroups(command, ['Trackers', 'Setup', 'Checks', 'Sandbox']);

  command.action(async (repository: string | undefined, options: BacktestOptions) => {
    process.exitCode = options.merge ? merge(options.merge, options) : await backtest(repository, command, options);
  });
}

async function backtest(repository: string | undefined, command: Command, options: BacktestOptions): Promise<number> {
  const planned = await tryPlan(repository, command, options);
  if (!planned) return 1;
  const { plan, settings, queue, folder } = planned;
  const price = priceLookup(settings.price, 'main')(plan.model ?? '', 0);
  const expected = estimate(queue, plan, settings, price);
  if (options.estimate) {
    if (options.json) printJson(expected);
    else process.stdout.write(renderEstimate(expected, terminalOptions()));
    return 0;
  }
  if (!price) {
    throw new SetupError(
      `${plan.model ?? 'The model'} has no known price, so the budget cannot be kept. Give --price, such as 2/10; 0/0 is free.`,
    );
  }
  progress(estimateSentence(expected));
  const { runBacktest } = await import('./run.js');
  await runBacktest(planned);
  const code = publish(buildReport([planned]), { ...options, out: folder });
  progress(`The results and report.md are in ${folder}.`);
  return code;
}

/** Null when GitHub is down or rate-limited, so that a later run may succeed. */
async function tryPlan(name: string | undefined, command: Command, options: BacktestOptions): Promise<Backtest | null> {
  const { planBacktest } = await import('./plan.js');

  try {
    return await planBacktest(name, givenSettings(command), options);
  } catch (error) {
    const { cause, reason, remedy } = faultFrom(error);
    if (error instanceof SetupError || cause === 'internal') throw error;
    if (cause === 'setup') throw new SetupError(`${reason} ${remedy}`);
    progress(`issuegate: ${reason} ${remedy}`);
    if (options.json) printJson({ error: `${reason} ${remedy}` });
    return null;
  }
}

function merge([first = '', ...rest]: string[], options: BacktestOptions): number {
  const report = buildReport([readShard(first), ...rest.map(readShard)]);
  const complete = report.complete && report.shards.included.length === report.shards.count;
  return publish({ ...report, complete }, options);
}

function readShard(folder: string): Progress {
  const plan = readPlan(folder);
  if (!plan) throw new SetupError(`${folder} holds no back-test. Give --merge the folders that --out named.`);
  return { plan, results: readResults(folder) };
}

/** Returns the exit code. A pull request that would have been blocked is not a failure. */
function publish(report: BacktestReport, { out, json }: BacktestOptions): number {
  if (out) writeReport(out, report);
  if (json) printJson(report);
  else process.stdout.write(renderBacktestTerminal(report, terminalOptions()));
  if (report.stops.some(({ kind }) => kind === 'setup')) return 2;
  return report.complete ? 0 : 1;
}
