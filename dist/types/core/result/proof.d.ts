import { z } from 'zod';
import type { Behaviour } from './behaviour.js';
/** A generated test that was valid. It is not changed after it has run on head. */
declare const probeSchema: z.ZodObject<{
    kind: z.ZodEnum<{
        accusation: "accusation";
        requirement: "requirement";
    }>;
    requirement: z.ZodNullable<z.ZodString>;
    path: z.ZodString;
    source: z.ZodString;
    command: z.ZodString;
    outcome: z.ZodEnum<{
        fails: "fails";
        flaky: "flaky";
        "not-run": "not-run";
        passes: "passes";
        "too-strict": "too-strict";
    }>;
    output: z.ZodString;
}, z.core.$strip>;
export type Probe = z.infer<typeof probeSchema>;
export declare const proofSchema: z.ZodObject<{
    probes: z.ZodArray<z.ZodObject<{
        kind: z.ZodEnum<{
            accusation: "accusation";
            requirement: "requirement";
        }>;
        requirement: z.ZodNullable<z.ZodString>;
        path: z.ZodString;
        source: z.ZodString;
        command: z.ZodString;
        outcome: z.ZodEnum<{
            fails: "fails";
            flaky: "flaky";
            "not-run": "not-run";
            passes: "passes";
            "too-strict": "too-strict";
        }>;
        output: z.ZodString;
    }, z.core.$strip>>;
    unproven: z.ZodArray<z.ZodObject<{
        requirement: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    withdrawn: z.ZodArray<z.ZodObject<{
        requirement: z.ZodNullable<z.ZodString>;
        accusation: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Proof = z.infer<typeof proofSchema>;
/** Notices that say when nothing was run, which a reader would otherwise find only among the details. */
export declare function proofNotices(proof: Proof | null, behaviour: Behaviour | null): string[];
export {};
