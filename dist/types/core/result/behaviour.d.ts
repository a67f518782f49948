import { z } from 'zod';
declare const outcomeSchema: z.ZodObject<{
    kind: z.ZodEnum<{
        crash: "crash";
        error: "error";
        hang: "hang";
        value: "value";
    }>;
    text: z.ZodString;
}, z.core.$strip>;
export type RunOutcome = z.infer<typeof outcomeSchema>;
declare const contrastSchema: z.ZodObject<{
    input: z.ZodString;
    before: z.ZodObject<{
        kind: z.ZodEnum<{
            crash: "crash";
            error: "error";
            hang: "hang";
            value: "value";
        }>;
        text: z.ZodString;
    }, z.core.$strip>;
    after: z.ZodObject<{
        kind: z.ZodEnum<{
            crash: "crash";
            error: "error";
            hang: "hang";
            value: "value";
        }>;
        text: z.ZodString;
    }, z.core.$strip>;
    command: z.ZodString;
}, z.core.$strip>;
/** One input whose result the change alters. */
export type Contrast = z.infer<typeof contrastSchema>;
declare const differenceSchema: z.ZodObject<{
    ruling: z.ZodEnum<{
        asked: "asked";
        doubtful: "doubtful";
        harmless: "harmless";
        regression: "regression";
        "still-wrong": "still-wrong";
        unsorted: "unsorted";
    }>;
    summary: z.ZodString;
    follow_up: z.ZodNullable<z.ZodString>;
    observations: z.ZodArray<z.ZodObject<{
        input: z.ZodString;
        before: z.ZodObject<{
            kind: z.ZodEnum<{
                crash: "crash";
                error: "error";
                hang: "hang";
                value: "value";
            }>;
            text: z.ZodString;
        }, z.core.$strip>;
        after: z.ZodObject<{
            kind: z.ZodEnum<{
                crash: "crash";
                error: "error";
                hang: "hang";
                value: "value";
            }>;
            text: z.ZodString;
        }, z.core.$strip>;
        command: z.ZodString;
    }, z.core.$strip>>;
    lines: z.ZodArray<z.ZodObject<{
        kind: z.ZodLiteral<"lines">;
        path: z.ZodString;
        side: z.ZodEnum<{
            base: "base";
            head: "head";
        }>;
        start: z.ZodNumber;
        end: z.ZodNumber;
        quote: z.ZodString;
        changed: z.ZodBoolean;
        relies: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
    contradicts: z.ZodOptional<z.ZodObject<{
        requirement: z.ZodString;
        expected: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;
/** The changed results that have the same cause. */
export type Difference = z.infer<typeof differenceSchema>;
export declare const behaviourSchema: z.ZodObject<{
    status: z.ZodEnum<{
        compared: "compared";
        interrupted: "interrupted";
        skipped: "skipped";
    }>;
    reason: z.ZodNullable<z.ZodString>;
    compared: z.ZodNumber;
    same: z.ZodNumber;
    reach: z.ZodOptional<z.ZodEnum<{
        none: "none";
        some: "some";
        unknown: "unknown";
    }>>;
    differences: z.ZodArray<z.ZodObject<{
        ruling: z.ZodEnum<{
            asked: "asked";
            doubtful: "doubtful";
            harmless: "harmless";
            regression: "regression";
            "still-wrong": "still-wrong";
            unsorted: "unsorted";
        }>;
        summary: z.ZodString;
        follow_up: z.ZodNullable<z.ZodString>;
        observations: z.ZodArray<z.ZodObject<{
            input: z.ZodString;
            before: z.ZodObject<{
                kind: z.ZodEnum<{
                    crash: "crash";
                    error: "error";
                    hang: "hang";
                    value: "value";
                }>;
                text: z.ZodString;
            }, z.core.$strip>;
            after: z.ZodObject<{
                kind: z.ZodEnum<{
                    crash: "crash";
                    error: "error";
                    hang: "hang";
                    value: "value";
                }>;
                text: z.ZodString;
            }, z.core.$strip>;
            command: z.ZodString;
        }, z.core.$strip>>;
        lines: z.ZodArray<z.ZodObject<{
            kind: z.ZodLiteral<"lines">;
            path: z.ZodString;
            side: z.ZodEnum<{
                base: "base";
                head: "head";
            }>;
            start: z.ZodNumber;
            end: z.ZodNumber;
            quote: z.ZodString;
            changed: z.ZodBoolean;
            relies: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>;
        contradicts: z.ZodOptional<z.ZodObject<{
            requirement: z.ZodString;
            expected: z.ZodString;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    script: z.ZodNullable<z.ZodObject<{
        path: z.ZodString;
        source: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Behaviour = z.infer<typeof behaviourSchema>;
/** An outcome on one line of a report. */
export declare function outcomeText({ kind, text }: RunOutcome): string;
/** Results that the change altered and that are wrong all the same. */
export declare function stillWrongIn(behaviour: Behaviour | null): Difference[];
/** Differences that nobody asked for and that a reader should look at, but that cannot block. */
export declare function sideEffectsIn(behaviour: Behaviour | null): Difference[];
export {};
