import { z } from 'zod';
import type { Issue } from '../issue/issue.js';
import type { Memory } from './memory.js';
declare const shownSchema: z.ZodObject<{
    name: z.ZodString;
    fingerprint: z.ZodString;
    source: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type Shown = z.infer<typeof shownSchema>;
declare const bindingSchema: z.ZodObject<{
    name: z.ZodString;
    fingerprint: z.ZodString;
    source: z.ZodNullable<z.ZodString>;
    comment: z.ZodNumber;
    index: z.ZodNumber;
}, z.core.$strip>;
/** Ties a waive command to the requirement that its id meant when it was given. */
export type Binding = z.infer<typeof bindingSchema>;
/** The part of the state that holds no text and no finding, so it is kept even without a key. */
export declare const ledgerSchema: z.ZodObject<{
    readAt: z.ZodString;
    seen: z.ZodNumber;
    shown: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        fingerprint: z.ZodString;
        source: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>>;
    bindings: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        fingerprint: z.ZodString;
        source: z.ZodNullable<z.ZodString>;
        comment: z.ZodNumber;
        index: z.ZodNumber;
    }, z.core.$strip>>;
    measured: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type Ledger = z.infer<typeof ledgerSchema>;
export declare const NO_LEDGER: Ledger;
export declare function shownFor(issues: Issue[], memory: Memory): Shown[];
/** Follows each waived requirement that was worded anew from the same passage of the same text. */
export declare function rebind<T extends Binding>(bindings: T[], shown: Shown[]): T[];
export {};
