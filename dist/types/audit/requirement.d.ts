import type { Evidence, Fault, Requirement, Spec } from '../result.js';
type Judged = Pick<Requirement, 'status' | 'basis' | 'explanation' | 'evidence'>;
export declare function judged(spec: Spec, { status, basis, explanation, evidence }: Judged): Requirement;
export declare function notExamined(spec: Spec, { cause, reason, remedy }: Fault): Requirement;
export declare function hasEvidence(requirement: Requirement, kind: Evidence['kind']): boolean;
/** Unmet with no line at fault to point at: only that something was not found. */
export declare function restsOnAbsence(requirement: Requirement): boolean;
export {};
