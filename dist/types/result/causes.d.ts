import { z } from 'zod';
/** Why something could not be judged. */
export declare const causeSchema: z.ZodEnum<{
    github: "github";
    internal: "internal";
    "issue-unreadable": "issue-unreadable";
    model: "model";
    "no-issue": "no-issue";
    "no-key": "no-key";
    "not-measured": "not-measured";
    "nothing-checkable": "nothing-checkable";
    overridden: "overridden";
    setup: "setup";
    skipped: "skipped";
    timeout: "timeout";
    "too-large": "too-large";
    tracker: "tracker";
    unconfirmed: "unconfirmed";
}>;
export type Cause = z.infer<typeof causeSchema>;
interface Meaning {
    /** An `outage` may be over by the next run. `unsettled` was looked at in vain, and `meant` is no fault at all. */
    kind: 'setup' | 'outage' | 'limit' | 'unsettled' | 'meant';
    /** Completes a headline, and quotes nobody. */
    words: string | null;
}
export declare const CAUSES: Record<Cause, Meaning>;
export declare function isOutage(cause: Cause | null): boolean;
/** A further question would only meet the same fault. */
export declare function haltsWork(cause: Cause | null): boolean;
export interface Fault {
    cause: Cause;
    reason: string;
    remedy: string;
    /** Which allowance was spent, if one was. */
    limit?: 'max-cost' | 'token-budget' | 'rate';
}
/** Carries a fault out of code that loads something. */
export declare class FaultError extends Error {
    readonly fault: Fault;
    constructor(fault: Fault);
}
/** An error that we expect names its own fault; any other is a defect of ours. */
export declare function faultFrom(error: unknown): Fault;
export {};
