import type { Probe } from '../../core/result/proof.js';
import type { Settings } from '../../core/settings/settings.js';
import { cdPrefix } from '../../core/stacks/prober.js';
import { LOG_VARIABLE } from '../../core/stacks/stack.js';
import { stackOf } from '../../core/stacks/stacks.js';
import { clipEnd, clipMiddle } from '../../core/text/clip.js';
import type { Run, Runner } from '../../adapters/workspace/runner.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { isObstructed } from './placement.js';
import type { ProbeDraft } from './probe-format.js';
import type { PublicName } from './public-names.js';

const LOG_FILE = 'issuegate-probe.log';
const PROBE_SECONDS = 120;
const OUTPUT_LIMIT = 3000;
const ACTUAL_LIMIT = 1000;
// A run that times out returns its output but not its log. So a background job prints this once the log has a line.
const STARTED = 'issuegate: the probe has started';
const ANNOUNCE_START = `(until [ -s "$${LOG_VARIABLE}" ]; do sleep 1; done >/dev/null 2>&1; echo '${STARTED}') & trap "kill $! 2>/dev/null || true" EXIT; `;

export interface ProbeRun {
  /**
   * `passed` and `failed` refer to the claim, and both mean that the control passed. `broken` means that the control
   * did not pass, or that the claim was skipped or cut short.
   */
  result: 'passed' | 'failed' | 'broken' | 'timed-out' | 'not-run';
  /** What the claim recorded before it asserted. */
  actual: string | null;
  /** For `not-run`, the cause. */
  output: string;
}

type Runnable = Pick<Probe, 'path' | 'source' | 'command'>;
interface RunnerWithSettings {
  runner: Runner;
  settings: Settings;
}

/** Passes only if the control and the claim both ran to their end and the command succeeded. */
export async function runProbe(
  probe: Runnable,
  tree: Tree,
  context: RunnerWithSettings,
): Promise<{ passed: boolean; output: string }> {
  const { result, output } = await runProbeFile(probe, tree, context);
  return { passed: result === 'passed', output: result === 'timed-out' ? `${output}\nThe probe timed out.` : output };
}

/** A timeout counts against the probe only once its control has passed. Before that, the build may just be slow. */
export async function runProbeFile(probe: Runnable, tree: Tree, context: RunnerWithSettings): Promise<ProbeRun> {
  const { settings } = context;
  const file = { ...probe, command: ANNOUNCE_START + probe.command.replace(cdPrefix(settings), '') };
  const neverStarted = (run: LoggedRun) => run.kind === 'timed-out' && !run.overran && !run.started;
  let run = await runLogged(file, tree, context, probeSeconds(settings));
  if (neverStarted(run) && settings['command-timeout'] > probeSeconds(settings))
    run = await runLogged(file, tree, context, settings['command-timeout']);
  if (neverStarted(run)) return { result: 'not-run', actual: null, output: slowBuild(settings) };
  if (run.kind === 'not-run') return { result: 'not-run', actual: null, output: run.cause };
  if (run.kind === 'timed-out') return { result: 'timed-out', actual: null, output: run.output };
  return { result: resultOf(run.log, run.exitCode), actual: actualIn(run.log), output: run.output };
}

type LoggedRun =
  | Extract<Run, { kind: 'not-run' }>
  | (Extract<Run, { kind: 'timed-out' }> & { started: boolean })
  | (Extract<Run, { kind: 'exited' }> & { log: string });

/** Runs a test file of ours in the working directory, and reads what it recorded. */
export async function runLogged(
  file: Runnable,
  tree: Tree,
  { runner }: RunnerWithSettings,
  timeout: number,
): Promise<LoggedRun> {
  if (await isObstructed(file.path, tree))
    return { kind: 'not-run', cause: `${file.path} cannot be written, because a link or another file is in the way.` };
  const run = await runner.run({
    tree,
    command: `export ${LOG_VARIABLE}="$PWD/${LOG_FILE}"; ${file.command}`,
    files: { [file.path]: file.source },
    reports: [LOG_FILE],
    timeout,
  });
  if (run.kind === 'not-run') return run;
  const printed = run.output.replace(STARTED, '');
  if (run.kind === 'timed-out')
    return { ...run, output: clipMiddle(printed, OUTPUT_LIMIT), started: printed !== run.output };
  const output = clipMiddle(printed.replaceAll(`${run.root}/`, '').trim(), OUTPUT_LIMIT);
  return { ...run, output, log: run.reports[0]?.text ?? '' };
}

export function slowBuild(settings: Settings): string {
  return `The test runner did not start a test within ${settings['command-timeout']} seconds. Raise command-timeout, or run the build in setup-command.`;
}

export function probeSeconds(settings: Settings): number {
  return Math.min(PROBE_SECONDS, settings['command-timeout']);
}

function resultOf(log: string, exitCode: number): ProbeRun['result'] {
  const lines = new Set(log.split(/\r?\n/));
  if (!lines.has('control passed')) return 'broken';
  if (lines.has('claim passed')) return exitCode === 0 ? 'passed' : 'broken';
  return exitCode === 0 ? 'broken' : 'failed';
}

/** Returns the last recorded result, because a failed assertion ends the claim. */
function actualIn(log: string): string | null {
  const [, ...records] = log.split(/^actual /m);
  const [value] = records.at(-1)?.split(/^(?:control|claim) passed\r?$/m) ?? [];
  return value === undefined ? null : clipEnd(value.trimEnd(), ACTUAL_LIMIT);
}

const SHORTEST_ECHO = 8;
const SHORTEST_SYMPTOM = 6;
const THROWN = /Error\b|Exception\b|\bpanic\b/;
// Any failure prints these, so finding them says nothing of its reason.
const ANY_FAILURE =
  /\b(?:assertionerror|assert\w*|error|exception|fail\w*|expected|panic|traceback|test\w*|claim)\b|[\W_]/gi;

/** The line of a failed run that shows the predicted symptom; null if it failed some other way. */
export function findSymptom({ symptom, source }: ProbeDraft, { actual, output }: ProbeRun): string | null {
  const wanted = withoutQuoting(symptom);
  const isSpecific = symptom.replace(ANY_FAILURE, '').length >= SHORTEST_SYMPTOM;
  if (actual !== null) {
    // A short value such as `0` or `None` turns up in any error's message.
    const mayBePart = wanted !== '' && (isSpecific || !THROWN.test(actual));
    return withoutQuoting(actual) === wanted || (mayBePart && withoutQuoting(actual).includes(wanted)) ? actual : null;
  }
  if (!isSpecific) return null;
  // Runners print the failing source, where the symptom may stand as a mere string.
  const code = source
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_ECHO);
  const printed = output.split('\n').filter((line) => !code.some((statement) => line.includes(statement)));
  return printed.find((line) => withoutQuoting(line).includes(wanted))?.trim() ?? null;
}

/**
 * In a compiled language, a probe of a new interface fails to compile on the base. True if the errors name only new
 * names.
 */
export function lacksOnlyNewNames({ path }: ProbeDraft, { result, output }: ProbeRun, names: PublicName[]): boolean {
  const absent = result === 'broken' ? (stackOf(path)?.probes.absentNames?.(output) ?? []) : [];
  return absent.length > 0 && absent.every((missing) => names.some(({ name }) => name === missing));
}

/** Languages differ in how they quote and space a value, and the writer cannot always know. */
function withoutQuoting(text: string): string {
  return text.replace(/\\[nrt]|[\s\\'"`]/g, '');
}
