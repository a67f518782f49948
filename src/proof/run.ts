import type { Probe } from '../result.js';
import type { Settings } from '../settings/settings.js';
import { stepInto } from '../stacks/prober.js';
import { LOG_VARIABLE } from '../stacks/stack.js';
import { clipEnd, clipMiddle } from '../text/clip.js';
import type { Runner } from '../workspace/runner.js';
import type { Tree } from '../workspace/tree.js';
import { isObstructed } from './placement.js';

const LOG_FILE = 'issuegate-probe.log';
const PROBE_SECONDS = 120;
const OUTPUT_LIMIT = 3000;
const ACTUAL_LIMIT = 1000;

export interface Observation {
  /**
   * `passed` and `failed` speak of the claim, and both mean that the control passed. `broken`: the control did not
   * pass, or the claim was skipped or cut short.
   */
  result: 'passed' | 'failed' | 'broken' | 'timed-out' | 'not-run';
  /** What the claim recorded before it asserted. */
  actual: string | null;
  /** For `not-run`, the cause. */
  output: string;
}

type Runnable = Pick<Probe, 'path' | 'source' | 'command'>;
interface Means {
  runner: Runner;
  settings: Settings;
}

/** Passes only if the control and the claim both ran to their end and the command succeeded. */
export async function runProbe(
  probe: Runnable,
  tree: Tree,
  means: Means,
): Promise<{ passed: boolean; output: string }> {
  const { result, output } = await observe(probe, tree, means);
  return { passed: result === 'passed', output: result === 'timed-out' ? `${output}\nThe probe timed out.` : output };
}

export async function observe(probe: Runnable, tree: Tree, { runner, settings }: Means): Promise<Observation> {
  if (await isObstructed(probe.path, tree))
    return { result: 'not-run', actual: null, output: `Something else stands where ${probe.path} belongs.` };

  const run = await runner.run({
    tree,
    command: `export ${LOG_VARIABLE}="$PWD/${LOG_FILE}"; ${probe.command.replace(stepInto(settings), '')}`,
    files: { [probe.path]: probe.source },
    reports: [LOG_FILE],
    timeout: probeSeconds(settings),
  });
  if (run.kind === 'not-run') return { result: 'not-run', actual: null, output: run.cause };
  if (run.kind === 'timed-out')
    return { result: 'timed-out', actual: null, output: clipMiddle(run.output, OUTPUT_LIMIT) };

  const log = run.reports[0]?.text ?? '';
  return {
    result: resultOf(log, run.exitCode),
    actual: actualIn(log),
    output: clipMiddle(run.output.replaceAll(`${run.root}/`, '').trim(), OUTPUT_LIMIT),
  };
}

export function probeSeconds(settings: Settings): number {
  return Math.min(PROBE_SECONDS, settings['command-timeout']);
}

function resultOf(log: string, exitCode: number): Observation['result'] {
  const lines = new Set(log.split(/\r?\n/));
  if (!lines.has('control passed')) return 'broken';
  if (lines.has('claim passed')) return exitCode === 0 ? 'passed' : 'broken';
  return exitCode === 0 ? 'broken' : 'failed';
}

/** The last one, since a failed assertion ends the claim. */
function actualIn(log: string): string | null {
  const [, ...records] = log.split(/^actual /m);
  const [value] = records.at(-1)?.split(/^(?:control|claim) passed\r?$/m) ?? [];
  return value === undefined ? null : clipEnd(value.trimEnd(), ACTUAL_LIMIT);
}
