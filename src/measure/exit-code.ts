import type { FileDiff } from '../diff/parse.js';
import type { TestCheck } from '../result/checks.js';
import type { Tree } from '../workspace/tree.js';
import type { Observation, Observe } from './runs.js';

export interface Comparison {
  base: Tree;
  head: Tree;
  files: FileDiff[];
}

export type Judgement = Pick<TestCheck, 'status' | 'basis' | 'summary'>;

export function notMeasured(summary: string): Judgement {
  return { status: 'not-measured', basis: null, summary };
}

export function evidenceOf({
  command,
  exitCode,
  output,
}: Observation): Pick<TestCheck, 'command' | 'exit_code' | 'output'> {
  return { command, exit_code: exitCode, output };
}

export function commandFailed({ exitCode, timedOut }: Observation): boolean {
  return timedOut || (exitCode !== null && exitCode !== 0);
}

/** Head's first run, or the second if only the first failed where base does not. */
export async function steadyRun<O extends Observation>(
  { base, head }: Comparison,
  observe: (tree: Tree, again?: 'again') => Promise<O>,
): Promise<O> {
  const first = await observe(head);
  if (!commandFailed(first) || (await observe(base)).exitCode !== 0) return first;
  const second = await observe(head, 'again');
  return second.exitCode === 0 ? second : first;
}

/** For a run that no report explains. Only a command that passes on base can be broken by the change. */
export async function judgeByExitCode(
  observed: Observation,
  { base }: Comparison,
  observe: Observe,
): Promise<Judgement> {
  const { problem, exitCode, timedOut } = observed;
  if (!commandFailed(observed)) {
    return problem === null ? { status: 'passed', basis: 'exit-code', summary: 'exited with 0' } : notMeasured(problem);
  }
  const before = await observe(base);
  const ending = timedOut ? 'timed out' : `exited with ${exitCode}`;
  if (before.exitCode === 0) return { status: 'failed', basis: 'exit-code', summary: `${ending}, and passes on base` };
  if (problem !== null) return notMeasured(problem);
  if (!commandFailed(before))
    return notMeasured(`It ${ending}, and there is no base to compare with. ${before.problem}`);
  const remedy =
    observed.reports.length > 0
      ? 'Its report does not say why; read its output.'
      : 'Read its output; with a report, old and new failures can be told apart.';
  return notMeasured(`It ${ending} and fails on base too. ${remedy}`);
}
