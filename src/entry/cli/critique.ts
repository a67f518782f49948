import { existsSync, statSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Command } from 'commander';
import type { CritiqueResult } from '../../jobs/critique/judge.js';
import { checkTask, MAX_TASK_CHARACTERS, parseTask, refuseTask, TASK_TOO_LARGE } from '../../jobs/critique/task.js';
import { CHEAP_MODEL } from '../../adapters/model/catalogue.js';
import type { Usage } from '../../core/result/review.js';
import type { Settings } from '../../core/settings/settings.js';
import { SetupError } from '../../core/settings/setup-error.js';
import { count } from '../../core/text/clip.js';
import { withCheapModel, outcomeOf, runCritique } from '../library/critique.js';
import { readTextFile } from '../text-file.js';
import { addSettingGroups, addSettings, localSettings, onlyOnce } from './options.js';
import { printJson, progress } from './output.js';

const MOST_BYTES_PER_CHARACTER = 3;

export function addCritiqueCommand(program: Command): void {
  const command = program
    .command('critique')
    .description("Check an agent's written answer against its request. It reads no code")
    .option(
      '--input <file>',
      'JSON with original_request, final_response and tool_trace (default: standard input)',
      onlyOnce,
    )
    .option('--json', 'Print one JSON object, as it does anyway')
    .addHelpText('after', `\nWith Anthropic, the default model of this command is ${CHEAP_MODEL}.`)
    .action(async ({ input = '-' }: { input?: string }) => {
      try {
        const settings = withCheapModel(localSettings(command), process.env);
        const { judgement, models } = await runCritique(checkTask(parseTask(readInput(input))), settings, {
          env: process.env,
        });
        for (const line of [...models.notices(), ...usageLines(models.usage())]) progress(line);
        finish(judgement, exitCodeFor(judgement, settings));
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        finish({ ok: false, fault: { cause: 'setup', reason: error.message, remedy: '' } }, 2);
      }
    });
  addSettingGroups(addSettings(command, ['fail-on', 'config']), ['Model', 'Limits']);
}

function readInput(path: string): string {
  if (path === '-' && isatty(0)) throw refuseTask('Pipe it to standard input, or name a file with --input.');
  if (existsSync(path) && statSync(path).size > MAX_TASK_CHARACTERS * MOST_BYTES_PER_CHARACTER)
    throw refuseTask(TASK_TOO_LARGE);
  const text = readTextFile(path, '--input');
  if (text.length > MAX_TASK_CHARACTERS) throw refuseTask(TASK_TOO_LARGE);
  return text;
}

function usageLines({ model, calls, input_tokens: input, output_tokens: output, cost, seconds }: Usage): string[] {
  const spent = cost === null ? 'cost unknown' : `$${cost.toFixed(4)}`;
  return calls === 0
    ? []
    : [[model, count(calls, 'call'), count(input + output, 'token'), spent, `${seconds} s`].join(' · ')];
}

/** Unlike an audit, a critique that could not be made exits 0, unless `fail-on` lists that. */
function exitCodeFor(judgement: CritiqueResult, { 'fail-on': failOn }: Settings): number {
  if (!judgement.ok && judgement.fault.cause === 'setup') return 2;
  const results: string[] = judgement.ok ? [judgement.outcome.verdict] : ['unknown', judgement.fault.cause];
  return failOn.some((value) => results.includes(value)) ? 1 : 0;
}

function finish(judgement: CritiqueResult, exitCode: number): void {
  const outcome = outcomeOf(judgement);
  if (!judgement.ok) progress(`Not audited. ${outcome.suggested_follow_up}`);
  printJson(outcome);
  process.exitCode = exitCode;
}
