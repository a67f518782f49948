import type { Question } from '../../adapters/model/asker.js';
import type { Probe } from '../../core/result/proof.js';
import { prefixOf } from '../../core/stacks/folder.js';
import { commandFor, stepInto } from '../../core/stacks/prober.js';
import type { SavedProbes } from './saved.js';
import { count } from '../../core/text/clip.js';
import { digest } from '../../core/text/digest.js';
import { section } from '../../core/text/prompt.js';
import { objectionTo } from './placement.js';
import { parseReply, type ProbeDraft, type ProbeReply } from './probe-format.js';
import { type Proving, runningKey, writingKey } from './proving.js';
import type { ProbeRun } from './run.js';

/** A probe, if one was valid, and what it settled. */
export interface Probed {
  record: SavedProbes['specs'][number];
  probe: Probe | null;
}

export type Candidate = ProbeDraft & { command: string };

export interface Ruling {
  kind: 'ruled';
  ending: Probed['record']['ending'];
  detail: string;
  /** On head. */
  outcome: Probe['outcome'];
  output: string;
}

/** The probe is no good, and its writer may hear why. `problem` continues "because". */
export interface Rejection {
  kind: 'rejected';
  problem: string;
  output: string;
}

export type Examination = Ruling | Rejection | { kind: 'interrupted'; cause: string };

/** A requirement or an accusation that a probe may settle. */
export interface ProbeTarget {
  /** `R1` or `A1`: its name in the writer's reply. */
  label: string;
  fingerprint: string;
  kind: Probe['kind'];
  requirement: string | null;
  examine(candidate: Candidate): Promise<Examination>;
}

export function ruled(ending: Ruling['ending'], outcome: Ruling['outcome'], head: ProbeRun, detail = ''): Ruling {
  return { kind: 'ruled', ending, outcome, detail, output: head.output };
}

export function rejected(problem: string, run?: ProbeRun): Rejection {
  const recorded = typeof run?.actual === 'string' ? `Recorded as actual: ${run.actual}\n\n` : '';
  return { kind: 'rejected', problem, output: recorded + (run?.output ?? '') };
}

/** For a run that says nothing about the claim. */
export function unusable(run: ProbeRun, side: 'before' | 'after'): Examination {
  if (run.result === 'not-run') return { kind: 'interrupted', cause: run.output };
  const problem = run.result === 'timed-out' ? 'it timed out' : 'its control failed or its claim did not run';
  return rejected(`${problem} ${side} the change`, run);
}

/** A failure on head counts only if it happens again. Null when it does. */
export function unrepeated(first: ProbeRun, second: ProbeRun): Ruling | null {
  if (second.result === 'failed') return null;
  if (second.result === 'not-run') return ruled('unsettled', 'not-run', first, second.output);
  return ruled('unsettled', 'flaky', first, 'The probe is flaky: it failed once and not the second time.');
}

export function unprobed(fingerprint: string, reason: string, key: string | null = null): Probed {
  return { record: { fingerprint, key, probe: null, ending: 'unsettled', detail: reason }, probe: null };
}

const BLANK: ProbeDraft = { path: '', input: '', expected: '', symptom: '', source: '' };

interface Invalid {
  target: ProbeTarget;
  draft: ProbeDraft;
  rejection: Rejection;
}

/** One result for each target: by a remembered probe, else by one call that writes all the rest and one that rewrites. */
export async function probeTargets<T extends ProbeTarget>(
  targets: T[],
  questionFor: (targets: T[]) => Promise<Question>,
  proving: Proving,
): Promise<Probed[]> {
  const probed: Probed[] = [];
  const unwritten: T[] = [];
  for (const target of targets) {
    const tried = await recall(target, proving);
    if (tried) probed.push(tried);
    else unwritten.push(target);
  }
  if (unwritten.length === 0) return probed;

  proving.progress(`Writing ${count(unwritten.length, 'probe')}`);
  const first = await proving.asker.text(await questionFor(unwritten));
  if (!first.ok)
    return [
      ...probed,
      ...unwritten.map((target) => unprobed(target.fingerprint, `${first.fault.reason} ${first.fault.remedy}`)),
    ];
  const drafts = unwritten.map((target) => ({ target, draft: BLANK }));
  const failures = await examineAll(drafts, parseReply(first.value), probed, proving);
  if (failures.length === 0) return probed;

  const second = await first.followUp(rewritePrompt(failures));
  const hopeless = second.ok ? await examineAll(failures, parseReply(second.value), probed, proving) : failures;
  const noProbe = ({ target, rejection }: Invalid) =>
    unprobed(
      target.fingerprint,
      `The probe was not valid because ${rejection.problem}.`,
      second.ok ? writingKey(target.kind, proving) : null,
    );
  return [...probed, ...hopeless.map(noProbe)];
}

/** Adds to `probed` what is finished, and returns the rest. */
async function examineAll(
  earlier: { target: ProbeTarget; draft: ProbeDraft; rejection?: Rejection }[],
  blocks: Map<string, ProbeReply>,
  probed: Probed[],
  proving: Proving,
): Promise<Invalid[]> {
  const failures: Invalid[] = [];
  for (const { target, draft: previous, rejection } of earlier) {
    const { skip, ...changes } = blocks.get(target.label) ?? {};
    if (skip !== undefined && !changes.source) {
      probed.push(unprobed(target.fingerprint, `No probe was written: ${skip}`, writingKey(target.kind, proving)));
      continue;
    }
    if (!rejection && !blocks.has(target.label)) {
      const others = blocks.size > 0 ? `, only ${[...blocks.keys()].join(', ')}` : '';
      failures.push({
        target,
        draft: previous,
        rejection: rejected(`the reply has no block for ${target.label}${others}`),
      });
      continue;
    }
    const draft = { ...previous, ...changes };
    const unchanged = rejection && digest(draft) === digest(previous);
    const result = unchanged ? rejection : await examineNew(target, draft, proving);
    if (result.kind === 'rejected') failures.push({ target, draft, rejection: result });
    else probed.push(probedBy(target, candidateOf(draft, proving), result, proving));
  }
  return failures;
}

async function examineNew(target: ProbeTarget, draft: ProbeDraft, proving: Proving): Promise<Examination> {
  if (!draft.source || !draft.input || !draft.expected)
    return rejected('its block lacks the file, the input or the expected result');
  const objection = await objectionTo(draft, proving.change, {
    prefix: prefixOf(proving.settings),
    taken: proving.taken,
  });
  if (objection) return rejected(objection);
  proving.progress(`Running ${draft.path}`);
  return target.examine(candidateOf(draft, proving));
}

function rewritePrompt(failures: Invalid[]): string {
  const reports = failures.map(({ target, rejection: { problem, output } }) =>
    `${target.label} does not count, because ${problem}.\n${output && section('output', output)}`.trim(),
  );
  return `${reports.join('\n\n')}

You have one rewrite. Reply with a block for each of these alone; lines and a file that you leave out stay as they were. Correct only the symptom if the output shows the very fault that was described. If it shows a mistake in the probe, correct the file. If no probe can show the fault, skip.`;
}

/** Null when a probe has to be written. */
async function recall(target: ProbeTarget, proving: Proving): Promise<Probed | null> {
  const record = proving.known?.specs.find(({ fingerprint }) => fingerprint === target.fingerprint);
  if (!record) return null;
  if (!record.probe) return record.key === writingKey(target.kind, proving) ? { record, probe: null } : null;

  const { names, ...frozen } = record.probe;
  const probe = proving.known?.proof.probes.find(({ path }) => path === frozen.path);
  const renamed = names.some((used) => !proving.names.some(({ name }) => name === used));
  if (!probe || renamed || proving.taken.has(probe.path) || !probe.path.startsWith(prefixOf(proving.settings)))
    return null;
  if (record.key === runningKey(proving)) {
    proving.taken.add(probe.path);
    return { record, probe: { ...probe, requirement: target.requirement } };
  }
  proving.progress(`Running ${probe.path}`);
  const candidate = candidateOf({ ...frozen, source: probe.source }, proving);
  const result = await target.examine(candidate);
  return result.kind === 'rejected' ? null : probedBy(target, candidate, result, proving);
}

function candidateOf(draft: ProbeDraft, { stack, settings }: Proving): Candidate {
  return { ...draft, command: stepInto(settings) + commandFor(draft, stack, settings) };
}

function probedBy(
  target: ProbeTarget,
  candidate: Candidate,
  result: Exclude<Examination, Rejection>,
  proving: Proving,
): Probed {
  const { path, source, command, input, expected, symptom } = candidate;
  const { ending, detail, outcome, output } =
    result.kind === 'ruled'
      ? result
      : ({ ending: 'unsettled', detail: result.cause, outcome: 'not-run', output: '' } as const);
  const words = new Set(source.match(/--[\w-]+|[\w$]+/g));
  const names = [...new Set(proving.names.map(({ name }) => name))].filter((name) => words.has(name));
  const key = outcome === 'not-run' ? null : runningKey(proving);
  proving.taken.add(path);
  return {
    record: { fingerprint: target.fingerprint, key, probe: { path, input, expected, symptom, names }, ending, detail },
    probe: { kind: target.kind, requirement: target.requirement, path, source, command, outcome, output },
  };
}
