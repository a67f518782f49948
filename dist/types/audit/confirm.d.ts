import type { Finding, Requirement, Spec } from '../result.js';
import type { Change } from '../workspace/tree.js';
import type { Observation, Remark } from './reply.js';
export type Checked = {
    ok: true;
    requirement: Requirement;
} | {
    ok: false;
    problem: string;
};
/** Turns what the model observed into a requirement's status, if the repository bears it out. */
export declare function confirmObservation(spec: Spec, observation: Observation, change: Change): Promise<Checked>;
/** A finding stands only on lines that the change touched. */
export declare function confirmRemark(remark: Remark, change: Change): Promise<Finding[]>;
