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
    /** An `outage` may be over by the next run. `inconclusive` was tried without a result. `intended` is no fault. */
    kind: 'setup' | 'outage' | 'limit' | 'inconclusive' | 'intended';
    /** Completes a headline, and quotes nobody. */
    words: string | null;
}
export declare const CAUSES: Record<Cause, Meaning>;
export declare function isOutage(cause: Cause | null): boolean;
/** Asking the model anything else would fail in the same way. */
export declare function haltsWork(cause: Cause | null): boolean;
export interface Fault {
    cause: Cause;
    reason: string;
    remedy: string;
    /** Which allowance was spent, if one was. */
    limit?: 'max-cost' | 'token-budget' | 'rate';
    /** A replay has no reply to this question. A step that is not essential skips it. */
    notRecorded?: true;
}
/** Carries a fault out of code that loads something. */
export declare class FaultError extends Error {
    readonly fault: Fault;
    constructor(fault: Fault);
}
/** An error that we expect carries its own fault. Any other error is a bug in issuegate. */
export declare function faultFrom(error: unknown): Fault;
export {};
