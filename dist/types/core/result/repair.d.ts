import { z } from 'zod';
declare const stopSchema: z.ZodEnum<{
    "cost-spent": "cost-spent";
    "gave-up": "gave-up";
    "max-iterations": "max-iterations";
    "model-fault": "model-fault";
    "near-identical": "near-identical";
    oscillation: "oscillation";
    plateau: "plateau";
    "target-reached": "target-reached";
    "time-spent": "time-spent";
    "trivial-changes": "trivial-changes";
}>;
export type Stop = z.infer<typeof stopSchema>;
declare const roundSchema: z.ZodObject<{
    number: z.ZodNumber;
    gates: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        passed: z.ZodBoolean;
        summary: z.ZodString;
    }, z.core.$strip>>;
    score: z.ZodNullable<z.ZodNumber>;
    scores: z.ZodArray<z.ZodObject<{
        criterion: z.ZodString;
        score: z.ZodNumber;
    }, z.core.$strip>>;
    defects: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export type Round = z.infer<typeof roundSchema>;
/** Replaces lines `start` to `end` of the head commit; no `lines` deletes them. */
declare const suggestionSchema: z.ZodObject<{
    path: z.ZodString;
    start: z.ZodNumber;
    end: z.ZodNumber;
    lines: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export type Suggestion = z.infer<typeof suggestionSchema>;
export declare const repairSchema: z.ZodObject<{
    stop: z.ZodEnum<{
        "cost-spent": "cost-spent";
        "gave-up": "gave-up";
        "max-iterations": "max-iterations";
        "model-fault": "model-fault";
        "near-identical": "near-identical";
        oscillation: "oscillation";
        plateau: "plateau";
        "target-reached": "target-reached";
        "time-spent": "time-spent";
        "trivial-changes": "trivial-changes";
    }>;
    reason: z.ZodString;
    rounds: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        gates: z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            passed: z.ZodBoolean;
            summary: z.ZodString;
        }, z.core.$strip>>;
        score: z.ZodNullable<z.ZodNumber>;
        scores: z.ZodArray<z.ZodObject<{
            criterion: z.ZodString;
            score: z.ZodNumber;
        }, z.core.$strip>>;
        defects: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    best: z.ZodNullable<z.ZodNumber>;
    patch: z.ZodNullable<z.ZodString>;
    assurance: z.ZodNullable<z.ZodEnum<{
        "broke-nothing": "broke-nothing";
        "coverage-gained": "coverage-gained";
        "fails-before-passes-now": "fails-before-passes-now";
        untested: "untested";
    }>>;
    fixes: z.ZodArray<z.ZodString>;
    pinned_tests: z.ZodArray<z.ZodString>;
    suggestions: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        start: z.ZodNumber;
        end: z.ZodNumber;
        lines: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    cost: z.ZodNullable<z.ZodNumber>;
}, z.core.$strip>;
export type Repair = z.infer<typeof repairSchema>;
export {};
