import type { Cache } from '../state/cache.js';
import type { Probe } from '../result.js';
import type { Draft } from './reply.js';
import type { Observation } from './run.js';

/** A probe, if one was valid, and what it settled. */
export interface Trial {
  record: NonNullable<Cache['proved']>['specs'][number];
  probe: Probe | null;
}

export type Candidate = Draft & { command: string };

export interface Ruling {
  kind: 'ruled';
  ending: Trial['record']['ending'];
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
export interface Target {
  /** `R1` or `A1`: its name in the writer's reply. */
  label: string;
  fingerprint: string;
  kind: Probe['kind'];
  requirement: string | null;
  examine(candidate: Candidate): Promise<Examination>;
}

export function ruled(ending: Ruling['ending'], outcome: Ruling['outcome'], head: Observation, detail = ''): Ruling {
  return { kind: 'ruled', ending, outcome, detail, output: head.output };
}

export function rejected(problem: string, run?: Observation): Rejection {
  const recorded = typeof run?.actual === 'string' ? `Recorded as actual: ${run.actual}\n\n` : '';
  return { kind: 'rejected', problem, output: recorded + (run?.output ?? '') };
}

/** For a run that says nothing about the claim. */
export function unusable(run: Observation, side: 'before' | 'after'): Examination {
  if (run.result === 'not-run') return { kind: 'interrupted', cause: run.output };
  const problem = run.result === 'timed-out' ? 'it timed out' : 'its control failed or its claim did not run';
  return rejected(`${problem} ${side} the change`, run);
}

/** A failure on head counts only if it happens again. Null when it does. */
export function unrepeated(first: Observation, second: Observation): Ruling | null {
  if (second.result === 'failed') return null;
  if (second.result === 'not-run') return ruled('unsettled', 'not-run', first, second.output);
  return ruled('unsettled', 'flaky', first, 'The probe is flaky: it failed once and not the second time.');
}

export function untried(fingerprint: string, reason: string, key: string | null = null): Trial {
  return { record: { fingerprint, key, probe: null, ending: 'unsettled', detail: reason }, probe: null };
}
