import type { Spec } from '../result.js';
export type Unnumbered = Omit<Spec, 'id'>;
/** A requirement that an edit left alone keeps its id and wording, and so its waiver. A new one takes a fresh id. */
export declare function assignIds(requirements: Unnumbered[], earlier: Spec[]): Spec[];
