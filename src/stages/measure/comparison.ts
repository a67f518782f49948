import { diffArrays } from 'diff';
import { addedLines, type FileDiff } from '../../core/diff/parse.js';
import type { TestCheck } from '../../core/result/checks.js';
import { remedyFromOutput } from '../../core/stacks/missing.js';
import { clipOutput } from '../../core/text/clip.js';
import type { ExistingReports } from '../../adapters/workspace/reports.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { CheckRun, RunCheck } from './runs.js';

export interface Comparison {
  base: Tree;
  head: Tree;
  files: FileDiff[];
}

/** `output` is set when the output from head alone does not explain the outcome. */
export type CheckOutcome = Pick<TestCheck, 'status' | 'basis' | 'summary'> & { output?: string };

export function notMeasured(summary: string): CheckOutcome {
  return { status: 'not-measured', basis: null, summary };
}

export function commandDetails({
  command,
  exitCode,
  output,
}: CheckRun): Pick<TestCheck, 'command' | 'exit_code' | 'output'> {
  return { command, exit_code: exitCode, output };
}

export function commandFailed({ exitCode, timedOut }: CheckRun): boolean {
  return timedOut || (exitCode !== null && exitCode !== 0);
}

/** Runs the check on head. If it fails there and passes on base, runs it again, and returns that run if it passes. */
export async function runHeadWithRetry<O extends CheckRun>(
  { base, head }: Comparison,
  runCheck: (tree: Tree, again?: 'again') => Promise<O>,
): Promise<O> {
  const first = await runCheck(head);
  if (!commandFailed(first) || (await runCheck(base)).exitCode !== 0) return first;
  const second = await runCheck(head, 'again');
  return second.exitCode === 0 ? second : first;
}

/** The outcome of a run that has no useful report. The change is blamed only if the command passes on base. */
export async function outcomeFromExitCode(
  checkRun: CheckRun,
  { base }: Comparison,
  runCheck: RunCheck,
): Promise<CheckOutcome> {
  const { problem, exitCode, timedOut } = checkRun;
  if (!commandFailed(checkRun)) {
    return problem === null ? { status: 'passed', basis: 'exit-code', summary: 'exited with 0' } : notMeasured(problem);
  }
  const before = await runCheck(base);
  const ending = timedOut ? 'timed out' : `exited with ${exitCode}`;
  if (before.exitCode === 0 && checkRun.overran)
    return { status: 'failed', basis: 'exit-code', summary: `${checkRun.overran} It passes on base.` };
  if (before.exitCode === 0) return { status: 'failed', basis: 'exit-code', summary: `${ending}, and passes on base` };
  if (problem !== null) return notMeasured(problem);
  if (!commandFailed(before))
    return notMeasured(`It ${ending}, and there is no base to compare with. ${before.problem}`);
  const remedy =
    remedyFromOutput(checkRun.output) ??
    (checkRun.reports.length > 0
      ? 'Its report does not say why; read its output.'
      : 'Read its output; with a report, old and new failures can be told apart.');
  const output =
    before.output === checkRun.output
      ? `On head and on base:\n${checkRun.output}`
      : `On head:\n${clipOutput(checkRun.output, OUTPUT_CHARACTERS_PER_SIDE)}\n\nOn base:\n${clipOutput(before.output, OUTPUT_CHARACTERS_PER_SIDE)}`;
  return {
    ...notMeasured(`It ${ending} and fails on base too. ${remedy}`),
    ...((before.output || checkRun.output) && { output }),
  };
}

/** Short enough for a comment to show both outputs in full. */
const OUTPUT_CHARACTERS_PER_SIDE = 1200;

const MAX_MERGED_EDITS = 5000;

/** Maps a line number in a report to the same line on head. Undefined if head does not have that line. */
export type ToHeadLine = (path: string, line: number) => number | undefined;

/**
 * A report that was found in `checkout` may be about the merge commit, whose lines differ from head's.
 * Without `checkout` it was written for head.
 */
export async function mapLinesToHead(
  { files, head }: Comparison,
  checkout: ExistingReports | null,
  isReported: (path: string) => boolean,
): Promise<ToHeadLine | { cause: string }> {
  if (checkout === null) return (_, line) => line;
  const byPath = new Map<string, Map<number, number>>();
  for (const file of files.filter(
    ({ path, kind, status }) => isReported(path) && kind === 'text' && status !== 'removed',
  )) {
    const content = await head.read(file.path);
    const lines = commonLines(checkout.source(file.path) ?? '', content.kind === 'text' ? content.text : '');
    const matched = new Set(lines.values());
    if (addedLines(file).some(({ newLine }) => !matched.has(newLine))) {
      return {
        cause: `The report's lines in ${file.path} cannot be matched to head. Check out the commit that the report was written for.`,
      };
    }
    byPath.set(file.path, lines);
  }
  return (path, line) => (byPath.has(path) ? byPath.get(path)?.get(line) : line);
}

function commonLines(measured: string, head: string): Map<number, number> {
  const parts = diffArrays(measured.split(/\r?\n/), head.split(/\r?\n/), { maxEditLength: MAX_MERGED_EDITS }) ?? [];
  const lines = new Map<number, number>();
  let [from, to] = [1, 1];
  for (const { added, removed, count } of parts) {
    if (!added && !removed) for (let step = 0; step < count; step++) lines.set(from + step, to + step);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return lines;
}

/** Whether the check gives a result on base, but none on head. */
export async function isBrokenByChange({ base, head }: Comparison, runCheck: RunCheck): Promise<boolean> {
  return (await runCheck(head)).problem !== null && (await runCheck(base)).problem === null;
}
