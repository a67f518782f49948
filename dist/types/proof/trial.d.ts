import type { Memory } from '../gate/memory.js';
import type { Probe } from '../result.js';
import type { Draft } from './reply.js';
import type { Observation } from './run.js';
/** A probe, if one was valid, and what it settled. */
export interface Trial {
    record: NonNullable<Memory['proved']>['specs'][number];
    probe: Probe | null;
}
export type Candidate = Draft & {
    command: string;
};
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
export type Examination = Ruling | Rejection | {
    kind: 'interrupted';
    cause: string;
};
/** A requirement or an accusation that a probe may settle. */
export interface Target {
    /** `R1` or `A1`: its name in the writer's reply. */
    label: string;
    fingerprint: string;
    kind: Probe['kind'];
    requirement: string | null;
    examine(candidate: Candidate): Promise<Examination>;
}
export declare function ruled(ending: Ruling['ending'], outcome: Ruling['outcome'], head: Observation, detail?: string): Ruling;
export declare function rejected(problem: string, run?: Observation): Rejection;
/** For a run that says nothing about the claim. */
export declare function unusable(run: Observation, side: 'before' | 'after'): Examination;
/** A failure on head counts only if it happens again. Null when it does. */
export declare function unrepeated(first: Observation, second: Observation): Ruling | null;
export declare function untried(fingerprint: string, reason: string, key?: string | null): Trial;
