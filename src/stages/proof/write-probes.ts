import type { Question } from '../../adapters/model/asker.js';
import type { Fault } from '../../core/result/causes.js';
import type { Probe } from '../../core/result/proof.js';
import { count } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { section } from '../../core/text/prompt.js';
import type { ProofContext } from './context.js';
import type { ProbeDriver, RunnableProbe } from './driver.js';
import { parseReply, type ProbeDraft } from './probe-format.js';
import type { ProbeRun } from './run.js';
import type { Claim } from './saved.js';
import { describeFault, writeRunRewrite } from './write-run-rewrite.js';

/** What running a valid probe showed. */
export interface Conclusion {
  /** `fixed`: it fails on base and passes on head. `refuted`: a failing input works on both, so no fix is shown. */
  kind: 'fixed' | 'fails' | 'refuted' | 'undecided';
  /** The actual result if it fails, or the reason if it is undecided. */
  detail: string;
  /** The result and output on head. */
  outcome: Probe['outcome'];
  output: string;
  /** Set if the probe failed on head, but this fault kept the failure from being confirmed. */
  fault?: Fault;
  /** Whether the input is an edge case. It is saved with the probe, so that a later failure weighs the same. */
  isEdgeCase?: boolean;
}

/** The probe is not valid, and its writer is told why. `problem` completes a sentence that ends in "because". */
export interface Rejection {
  kind: 'rejected';
  problem: string;
  output: string;
  /** For a probe that was valid on the base and faulty on head: its result, if no rewrite mends it. */
  fallback?: Conclusion;
}

/** `claim` and `probe` are null if no valid probe was written. */
export interface ProbeResult extends Pick<Conclusion, 'kind' | 'detail' | 'fault'> {
  fingerprint: string;
  claim: Claim | null;
  probe: Probe | null;
}

/** A requirement or a failing input that a probe can test. */
export interface ProbeTarget {
  /** Its name in the writer's reply: `R1` or `A1`. */
  label: string;
  fingerprint: string;
  kind: Probe['kind'];
  /** The requirement's full id. */
  requirement: string;
  test(probe: RunnableProbe): Promise<Conclusion | Rejection>;
}

export type DriverContext = ProofContext & { driver: ProbeDriver };

export function concluded(
  kind: Conclusion['kind'],
  outcome: Probe['outcome'],
  head: ProbeRun,
  detail = '',
): Conclusion {
  return { kind, outcome, detail, output: head.output };
}

export function rejected(problem: string, run?: ProbeRun): Rejection {
  const recorded = typeof run?.actual === 'string' ? `Recorded as actual: ${run.actual}\n\n` : '';
  return { kind: 'rejected', problem, output: recorded + (run?.output ?? '') };
}

/** For a run that says nothing about the claim. If it could not run at all, the probe is not to blame. */
export function unusable(run: ProbeRun, side: 'before' | 'after'): Conclusion | Rejection {
  if (run.result === 'not-run') return { kind: 'undecided', outcome: 'not-run', detail: run.output, output: '' };
  const problem = run.result === 'timed-out' ? 'it timed out' : 'its control failed or its claim did not run';
  return rejected(`${problem} ${side} the change`, run);
}

/** A failure on head counts only if it happens again. Returns null if it did. */
export function unlessRepeated(first: ProbeRun, second: ProbeRun): Conclusion | null {
  if (second.result === 'failed') return null;
  if (second.result !== 'not-run')
    return concluded('undecided', 'flaky', first, 'The probe is flaky: it failed once and not the second time.');
  const reason = `Its probe failed, and could not be run a second time. ${second.output.split('\n', 1).join('')}`;
  const fault: Fault = { cause: 'not-measured', reason, remedy: 'Fix that, then run again.' };
  return { ...concluded('undecided', 'not-run', first, second.output), fault };
}

export function withoutProbe(fingerprint: string, reason: string): ProbeResult {
  return { fingerprint, kind: 'undecided', detail: reason, claim: null, probe: null };
}

/** Gives one result per target. Saved probes run again, and one model call writes all the others. */
export async function probeTargets<T extends ProbeTarget>(
  targets: T[],
  questionFor: (targets: T[]) => Promise<Question>,
  context: DriverContext,
): Promise<ProbeResult[]> {
  const rerun: ProbeResult[] = [];
  const unwritten: T[] = [];
  for (const target of targets) {
    const result = await runSavedProbe(target, context);
    if (result) rerun.push(result);
    else unwritten.push(target);
  }
  if (unwritten.length === 0) return rerun;

  context.progress(`Writing ${count(unwritten.length, 'probe')}`);
  const blank: Batch = { done: [], pending: unwritten.map((target) => ({ target, draft: BLANK, rejection: null })) };
  const { result, fault } = await writeRunRewrite<Batch>(context.asker, await questionFor(unwritten), {
    run: (reply, previous) => runReply(reply, previous ?? blank, context),
    correction: ({ pending }) => (pending.length > 0 ? rewritePrompt(pending) : null),
  });
  const { done, pending } = result ?? blank;
  const failed = pending.map(({ target, draft, rejection }) =>
    rejection?.fallback
      ? keepProbe(target, draft, rejection.fallback, context)
      : withoutProbe(
          target.fingerprint,
          fault ? describeFault(fault) : `The probe was not valid because ${rejection?.problem}.`,
        ),
  );
  return [...rerun, ...done, ...failed];
}

const BLANK: ProbeDraft = { path: '', input: '', expected: '', symptom: '', source: '' };

interface Batch {
  done: ProbeResult[];
  /** The targets without a valid probe so far. `rejection` is null before the first reply. */
  pending: { target: ProbeTarget; draft: ProbeDraft; rejection: Rejection | null }[];
}

async function runReply(reply: string, previous: Batch, context: DriverContext): Promise<Batch> {
  const blocks = parseReply(reply);
  const batch: Batch = { done: [...previous.done], pending: [] };
  for (const { target, draft: earlier, rejection } of previous.pending) {
    const { skip, ...changes } = blocks.get(target.label) ?? {};
    if (skip !== undefined && !changes.source) {
      batch.done.push(withoutProbe(target.fingerprint, `No probe was written: ${skip}`));
      continue;
    }
    const draft = { ...earlier, ...changes };
    const others = blocks.size > 0 ? `, only ${[...blocks.keys()].join(', ')}` : '';
    let result: Conclusion | Rejection;
    if (rejection && digest(draft) === digest(earlier)) result = rejection;
    else if (blocks.has(target.label)) result = await runNewProbe(target, draft, context);
    else result = rejected(`the reply has no block for ${target.label}${others}`);

    if (result.kind === 'rejected') batch.pending.push({ target, draft, rejection: result });
    else batch.done.push(keepProbe(target, draft, result, context));
  }
  return batch;
}

async function runNewProbe(
  target: ProbeTarget,
  draft: ProbeDraft,
  context: DriverContext,
): Promise<Conclusion | Rejection> {
  if (!draft.source || !draft.input || !draft.expected)
    return rejected('its block lacks the file, the input or the expected result');
  const problem = await context.driver.problemWith(draft);
  if (problem) return rejected(problem);
  context.progress(`Running ${draft.path}`);
  return target.test({ ...draft, command: context.driver.commandFor(draft) });
}

function rewritePrompt(pending: Batch['pending']): string {
  const reports = pending.map(({ target, rejection }) =>
    `${target.label} does not count, because ${rejection?.problem}.\n${rejection?.output && section('output', rejection.output)}`.trim(),
  );
  return `${reports.join('\n\n')}

You have one rewrite. Reply with a block for each of these alone; lines and a file that you leave out stay as they were. Correct only the symptom if the output shows the very fault that was described. If it shows a mistake in the probe, correct the file. If no probe can show the fault, skip.`;
}

/** Null if a new probe has to be written. */
async function runSavedProbe(target: ProbeTarget, context: DriverContext): Promise<ProbeResult | null> {
  const { driver, savedProbes } = context;
  const saved = savedProbes.find(({ fingerprint }) => fingerprint === target.fingerprint);
  if (!saved) return null;
  const { names, ...claim } = saved.claim;
  const draft = { ...claim, source: saved.probe.source };
  const usesLostName = names.some((used) => !driver.newNames.some(({ name }) => name === used));
  if (usesLostName || !driver.canReuse(draft)) return null;
  context.progress(`Running ${draft.path}`);
  const result = await target.test({ ...draft, command: driver.commandFor(draft) });
  const conclusion = result.kind === 'rejected' ? result.fallback : result;
  return conclusion ? keepProbe(target, draft, conclusion, context) : null;
}

/** Reserves the probe's path, and builds its result. */
function keepProbe(
  { fingerprint, kind, requirement }: ProbeTarget,
  draft: ProbeDraft,
  { outcome, output, isEdgeCase, ...conclusion }: Conclusion,
  { driver, takenPaths }: DriverContext,
): ProbeResult {
  const { source, ...claim } = draft;
  const words = new Set(source.match(/--[\w-]+|[\w$]+/g));
  const names = [...new Set(driver.newNames.map(({ name }) => name))].filter((name) => words.has(name));
  takenPaths.add(draft.path);
  return {
    ...conclusion,
    fingerprint,
    claim: { ...claim, names, ...(isEdgeCase && { edge_case: true }) },
    probe: { kind, requirement, path: draft.path, source, command: driver.commandFor(draft), outcome, output },
  };
}
