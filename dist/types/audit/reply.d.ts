import { z } from 'zod';
declare const failingInputSchema: z.ZodNullable<z.ZodObject<{
    input: z.ZodString;
    expected: z.ZodString;
    actual: z.ZodString;
}, z.core.$strip>>;
export type FailingInput = z.infer<typeof failingInputSchema>;
declare const observationSchema: z.ZodObject<{
    id: z.ZodString;
    citations: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        start: z.ZodNumber;
        end: z.ZodNumber;
        quote: z.ZodString;
        removed: z.ZodBoolean;
    }, z.core.$strip>>;
    explanation: z.ZodString;
    status: z.ZodEnum<{
        "cannot-tell": "cannot-tell";
        met: "met";
        "needs-human": "needs-human";
        unmet: "unmet";
    }>;
    failing_input: z.ZodNullable<z.ZodObject<{
        input: z.ZodString;
        expected: z.ZodString;
        actual: z.ZodString;
    }, z.core.$strip>>;
    searches: z.ZodArray<z.ZodObject<{
        text: z.ZodString;
        glob: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Observation = z.infer<typeof observationSchema>;
declare const remarkSchema: z.ZodObject<{
    kind: z.ZodEnum<{
        "out-of-scope": "out-of-scope";
        regression: "regression";
    }>;
    summary: z.ZodString;
    citation: z.ZodObject<{
        path: z.ZodString;
        start: z.ZodNumber;
        end: z.ZodNumber;
        quote: z.ZodString;
        removed: z.ZodBoolean;
    }, z.core.$strip>;
    failing_input: z.ZodNullable<z.ZodObject<{
        input: z.ZodString;
        expected: z.ZodString;
        actual: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Remark = z.infer<typeof remarkSchema>;
/** What the judge answers. None of it counts until code has confirmed it. */
export declare const replySchema: z.ZodObject<{
    requirements: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        citations: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            start: z.ZodNumber;
            end: z.ZodNumber;
            quote: z.ZodString;
            removed: z.ZodBoolean;
        }, z.core.$strip>>;
        explanation: z.ZodString;
        status: z.ZodEnum<{
            "cannot-tell": "cannot-tell";
            met: "met";
            "needs-human": "needs-human";
            unmet: "unmet";
        }>;
        failing_input: z.ZodNullable<z.ZodObject<{
            input: z.ZodString;
            expected: z.ZodString;
            actual: z.ZodString;
        }, z.core.$strip>>;
        searches: z.ZodArray<z.ZodObject<{
            text: z.ZodString;
            glob: z.ZodString;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    findings: z.ZodArray<z.ZodObject<{
        kind: z.ZodEnum<{
            "out-of-scope": "out-of-scope";
            regression: "regression";
        }>;
        summary: z.ZodString;
        citation: z.ZodObject<{
            path: z.ZodString;
            start: z.ZodNumber;
            end: z.ZodNumber;
            quote: z.ZodString;
            removed: z.ZodBoolean;
        }, z.core.$strip>;
        failing_input: z.ZodNullable<z.ZodObject<{
            input: z.ZodString;
            expected: z.ZodString;
            actual: z.ZodString;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Reply = z.infer<typeof replySchema>;
export {};
