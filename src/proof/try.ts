import type { Question } from '../model/asker.js';
import { prefixOf } from '../stacks/folder.js';
import { commandFor, stepInto } from '../stacks/prober.js';
import { count } from '../text/clip.js';
import { digest } from '../text/digest.js';
import { section } from '../text/prompt.js';
import type { Bench } from './bench.js';
import { runningKey, writingKey } from './keys.js';
import { objectionTo } from './placement.js';
import { type Block, type Draft, parseReply } from './reply.js';
import {
  type Candidate,
  type Examination,
  rejected,
  type Rejection,
  type Target,
  type Trial,
  untried,
} from './trial.js';

const BLANK: Draft = { path: '', input: '', expected: '', symptom: '', source: '' };

interface Failure {
  target: Target;
  draft: Draft;
  rejection: Rejection;
}

/** One trial for each target: by a remembered probe, else by one call that writes all the rest and one that rewrites. */
export async function tryTargets<T extends Target>(
  targets: T[],
  questionFor: (targets: T[]) => Promise<Question>,
  bench: Bench,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  const unwritten: T[] = [];
  for (const target of targets) {
    const trial = await recall(target, bench);
    if (trial) trials.push(trial);
    else unwritten.push(target);
  }
  if (unwritten.length === 0) return trials;

  bench.progress(`Writing ${count(unwritten.length, 'probe')}`);
  const first = await bench.asker.text(await questionFor(unwritten));
  if (!first.ok)
    return [
      ...trials,
      ...unwritten.map((target) => untried(target.fingerprint, `${first.fault.reason} ${first.fault.remedy}`)),
    ];
  const drafts = unwritten.map((target) => ({ target, draft: BLANK }));
  const failures = await examineAll(drafts, parseReply(first.value), trials, bench);
  if (failures.length === 0) return trials;

  const second = await first.followUp(rewritePrompt(failures));
  const hopeless = second.ok ? await examineAll(failures, parseReply(second.value), trials, bench) : failures;
  const noProbe = ({ target, rejection }: Failure) =>
    untried(
      target.fingerprint,
      `The probe was not valid because ${rejection.problem}.`,
      second.ok ? writingKey(target, bench) : null,
    );
  return [...trials, ...hopeless.map(noProbe)];
}

/** Adds to `trials` what is finished, and returns the rest. */
async function examineAll(
  earlier: { target: Target; draft: Draft; rejection?: Rejection }[],
  blocks: Map<string, Block>,
  trials: Trial[],
  bench: Bench,
): Promise<Failure[]> {
  const failures: Failure[] = [];
  for (const { target, draft: previous, rejection } of earlier) {
    const { skip, ...changes } = blocks.get(target.label) ?? {};
    if (skip !== undefined && !changes.source) {
      trials.push(untried(target.fingerprint, `No probe was written: ${skip}`, writingKey(target, bench)));
      continue;
    }
    const draft = { ...previous, ...changes };
    const unchanged = rejection && digest(draft) === digest(previous);
    const result = unchanged ? rejection : await examineNew(target, draft, bench);
    if (result.kind === 'rejected') failures.push({ target, draft, rejection: result });
    else trials.push(trialOf(target, candidateOf(draft, bench), result, bench));
  }
  return failures;
}

async function examineNew(target: Target, draft: Draft, bench: Bench): Promise<Examination> {
  if (!draft.source || !draft.input || !draft.expected)
    return rejected('its block lacks the file, the input or the expected result');
  const objection = await objectionTo(draft, bench.change, { prefix: prefixOf(bench.settings), taken: bench.taken });
  if (objection) return rejected(objection);
  bench.progress(`Running ${draft.path}`);
  return target.examine(candidateOf(draft, bench));
}

function rewritePrompt(failures: Failure[]): string {
  const reports = failures.map(({ target, rejection: { problem, output } }) =>
    `${target.label} does not count, because ${problem}.\n${output && section('output', output)}`.trim(),
  );
  return `${reports.join('\n\n')}

You have one rewrite. Reply with a block for each of these alone; lines and a file that you leave out stay as they were. Correct only the symptom if the output shows the very fault that was described. If it shows a mistake in the probe, correct the file. If no probe can show the fault, skip.`;
}

/** Null when a probe has to be written. */
async function recall(target: Target, bench: Bench): Promise<Trial | null> {
  const record = bench.known?.specs.find(({ fingerprint }) => fingerprint === target.fingerprint);
  if (!record) return null;
  if (!record.probe) return record.key === writingKey(target, bench) ? { record, probe: null } : null;

  const { names, ...frozen } = record.probe;
  const probe = bench.known?.proof.probes.find(({ path }) => path === frozen.path);
  const renamed = names.some((used) => !bench.names.some(({ name }) => name === used));
  if (!probe || renamed || bench.taken.has(probe.path) || !probe.path.startsWith(prefixOf(bench.settings))) return null;
  if (record.key === runningKey(bench)) {
    bench.taken.add(probe.path);
    return { record, probe: { ...probe, requirement: target.requirement } };
  }
  bench.progress(`Running ${probe.path}`);
  const candidate = candidateOf({ ...frozen, source: probe.source }, bench);
  const result = await target.examine(candidate);
  return result.kind === 'rejected' ? null : trialOf(target, candidate, result, bench);
}

function candidateOf(draft: Draft, { stack, settings }: Bench): Candidate {
  return { ...draft, command: stepInto(settings) + commandFor(draft, stack, settings) };
}

function trialOf(target: Target, candidate: Candidate, result: Exclude<Examination, Rejection>, bench: Bench): Trial {
  const { path, source, command, input, expected, symptom } = candidate;
  const { ending, detail, outcome, output } =
    result.kind === 'ruled'
      ? result
      : ({ ending: 'unsettled', detail: result.cause, outcome: 'not-run', output: '' } as const);
  const words = new Set(source.match(/--[\w-]+|[\w$]+/g));
  const names = [...new Set(bench.names.map(({ name }) => name))].filter((name) => words.has(name));
  const key = outcome === 'not-run' ? null : runningKey(bench);
  bench.taken.add(path);
  return {
    record: { fingerprint: target.fingerprint, key, probe: { path, input, expected, symptom, names }, ending, detail },
    probe: { kind: target.kind, requirement: target.requirement, path, source, command, outcome, output },
  };
}
