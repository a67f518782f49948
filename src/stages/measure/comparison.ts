import { diffArrays } from 'diff';
import { addedLines, type FileDiff } from '../../core/diff/parse.js';
import type { TestCheck } from '../../core/result/checks.js';
import { clipOutput } from '../../core/text/clip.js';
import type { ExistingReports } from '../../adapters/workspace/reports.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { remedyFor, type CheckRun, type Observe } from './runs.js';

export interface Comparison {
  base: Tree;
  head: Tree;
  files: FileDiff[];
}

/** With `output` when head's own is not enough. */
export type Grade = Pick<TestCheck, 'status' | 'basis' | 'summary'> & { output?: string };

export function notMeasured(summary: string): Grade {
  return { status: 'not-measured', basis: null, summary };
}

export function evidenceOf({
  command,
  exitCode,
  output,
}: CheckRun): Pick<TestCheck, 'command' | 'exit_code' | 'output'> {
  return { command, exit_code: exitCode, output };
}

export function commandFailed({ exitCode, timedOut }: CheckRun): boolean {
  return timedOut || (exitCode !== null && exitCode !== 0);
}

/** Head's first run, or the second if only the first failed where base does not. */
export async function steadyRun<O extends CheckRun>(
  { base, head }: Comparison,
  observe: (tree: Tree, again?: 'again') => Promise<O>,
): Promise<O> {
  const first = await observe(head);
  if (!commandFailed(first) || (await observe(base)).exitCode !== 0) return first;
  const second = await observe(head, 'again');
  return second.exitCode === 0 ? second : first;
}

/** For a run that no report explains. Only a command that passes on base can be broken by the change. */
export async function judgeByExitCode(observed: CheckRun, { base }: Comparison, observe: Observe): Promise<Grade> {
  const { problem, exitCode, timedOut } = observed;
  if (!commandFailed(observed)) {
    return problem === null ? { status: 'passed', basis: 'exit-code', summary: 'exited with 0' } : notMeasured(problem);
  }
  const before = await observe(base);
  const ending = timedOut ? 'timed out' : `exited with ${exitCode}`;
  if (before.exitCode === 0 && observed.overran)
    return { status: 'failed', basis: 'exit-code', summary: `${observed.overran} It passes on base.` };
  if (before.exitCode === 0) return { status: 'failed', basis: 'exit-code', summary: `${ending}, and passes on base` };
  if (problem !== null) return notMeasured(problem);
  if (!commandFailed(before))
    return notMeasured(`It ${ending}, and there is no base to compare with. ${before.problem}`);
  const remedy =
    remedyFor(observed.output) ??
    (observed.reports.length > 0
      ? 'Its report does not say why; read its output.'
      : 'Read its output; with a report, old and new failures can be told apart.');
  const output =
    before.output === observed.output
      ? `On head and on base:\n${observed.output}`
      : `On head:\n${clipOutput(observed.output, EACH_SIDE)}\n\nOn base:\n${clipOutput(before.output, EACH_SIDE)}`;
  return {
    ...notMeasured(`It ${ending} and fails on base too. ${remedy}`),
    ...((before.output || observed.output) && { output }),
  };
}

/** Short enough that a comment shows both whole. */
const EACH_SIDE = 1200;

const MAX_MERGED_EDITS = 5000;

/** Head's number for a line of a report; undefined for a line that head lacks. */
export type ToHeadLine = (path: string, line: number) => number | undefined;

/**
 * A report that was found in `checkout` may be about the merge commit, whose lines differ from head's.
 * Without `checkout` it was written for head.
 */
export async function headLines(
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

/** Whether the check can be run and read on base, and not on head. */
export async function isBroken({ base, head }: Comparison, observe: Observe): Promise<boolean> {
  return (await observe(head)).problem !== null && (await observe(base)).problem === null;
}
