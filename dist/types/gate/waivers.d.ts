import type { Requirement, Spec } from '../result.js';
export type Waiver = NonNullable<Requirement['waiver']> & {
    /** Of the requirement as it stood when waived. */
    fingerprint: string;
};
/** Changes when the requirement does, and only then. */
export declare function fingerprint({ issue, quote, text }: Spec): string;
export declare function applyWaivers(requirements: Requirement[], waivers: Waiver[]): Requirement[];
