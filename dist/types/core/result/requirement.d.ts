import { z } from 'zod';
/** The ref of the team's standing rules, which are judged as one more issue. */
export declare const RULES = "rules";
export declare const statusSchema: z.ZodEnum<{
    deferred: "deferred";
    met: "met";
    "needs-human": "needs-human";
    "not-examined": "not-examined";
    unmet: "unmet";
    waived: "waived";
}>;
export type Status = z.infer<typeof statusSchema>;
export declare const linesSchema: z.ZodObject<{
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
}, z.core.$strip>;
export type CitedLines = z.infer<typeof linesSchema>;
declare const counterexampleSchema: z.ZodObject<{
    kind: z.ZodLiteral<"counterexample">;
    input: z.ZodString;
    expected: z.ZodString;
    actual: z.ZodString;
    ran: z.ZodBoolean;
}, z.core.$strip>;
export type Counterexample = z.infer<typeof counterexampleSchema>;
export declare const evidenceSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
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
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"counterexample">;
    input: z.ZodString;
    expected: z.ZodString;
    actual: z.ZodString;
    ran: z.ZodBoolean;
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"changed-files">;
    count: z.ZodNumber;
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"search">;
    text: z.ZodString;
    glob: z.ZodNullable<z.ZodString>;
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"check">;
    check: z.ZodEnum<{
        coverage: "coverage";
        lint: "lint";
        test: "test";
    }>;
    summary: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"probe">;
    path: z.ZodString;
    passes: z.ZodBoolean;
}, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"test">;
    name: z.ZodString;
}, z.core.$strip>], "kind">;
export type Evidence = z.infer<typeof evidenceSchema>;
/** What an issue asks, fixed before the change is seen. */
export declare const specSchema: z.ZodObject<{
    issue: z.ZodString;
    id: z.ZodString;
    text: z.ZodString;
    quote: z.ZodString;
    core: z.ZodBoolean;
    kind: z.ZodEnum<{
        artifact: "artifact";
        behaviour: "behaviour";
        constraint: "constraint";
        coverage: "coverage";
        "lint-clean": "lint-clean";
        "tests-pass": "tests-pass";
        "total-coverage": "total-coverage";
    }>;
    threshold: z.ZodNullable<z.ZodNumber>;
    amendment: z.ZodNullable<z.ZodObject<{
        author: z.ZodString;
        url: z.ZodString;
    }, z.core.$strip>>;
    picture: z.ZodOptional<z.ZodString>;
    contradicted_by: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type Spec = z.infer<typeof specSchema>;
export declare const waiverSchema: z.ZodObject<{
    by: z.ZodString;
    reason: z.ZodString;
    url: z.ZodString;
    own: z.ZodBoolean;
}, z.core.$strip>;
export declare const requirementSchema: z.ZodObject<{
    issue: z.ZodString;
    id: z.ZodString;
    text: z.ZodString;
    quote: z.ZodString;
    core: z.ZodBoolean;
    kind: z.ZodEnum<{
        artifact: "artifact";
        behaviour: "behaviour";
        constraint: "constraint";
        coverage: "coverage";
        "lint-clean": "lint-clean";
        "tests-pass": "tests-pass";
        "total-coverage": "total-coverage";
    }>;
    threshold: z.ZodNullable<z.ZodNumber>;
    amendment: z.ZodNullable<z.ZodObject<{
        author: z.ZodString;
        url: z.ZodString;
    }, z.core.$strip>>;
    picture: z.ZodOptional<z.ZodString>;
    contradicted_by: z.ZodOptional<z.ZodString>;
    status: z.ZodEnum<{
        deferred: "deferred";
        met: "met";
        "needs-human": "needs-human";
        "not-examined": "not-examined";
        unmet: "unmet";
        waived: "waived";
    }>;
    basis: z.ZodNullable<z.ZodEnum<{
        measured: "measured";
        ran: "ran";
        read: "read";
    }>>;
    explanation: z.ZodString;
    evidence: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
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
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"counterexample">;
        input: z.ZodString;
        expected: z.ZodString;
        actual: z.ZodString;
        ran: z.ZodBoolean;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"changed-files">;
        count: z.ZodNumber;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"search">;
        text: z.ZodString;
        glob: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"check">;
        check: z.ZodEnum<{
            coverage: "coverage";
            lint: "lint";
            test: "test";
        }>;
        summary: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"probe">;
        path: z.ZodString;
        passes: z.ZodBoolean;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"test">;
        name: z.ZodString;
    }, z.core.$strip>], "kind">>;
    follow_up: z.ZodNullable<z.ZodString>;
    same_fault_as: z.ZodOptional<z.ZodString>;
    edge_case: z.ZodOptional<z.ZodLiteral<true>>;
    cause: z.ZodNullable<z.ZodEnum<{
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
    }>>;
    waiver: z.ZodNullable<z.ZodObject<{
        by: z.ZodString;
        reason: z.ZodString;
        url: z.ZodString;
        own: z.ZodBoolean;
    }, z.core.$strip>>;
    was: z.ZodNullable<z.ZodEnum<{
        deferred: "deferred";
        met: "met";
        "needs-human": "needs-human";
        "not-examined": "not-examined";
        unmet: "unmet";
        waived: "waived";
    }>>;
}, z.core.$strip>;
export type Requirement = z.infer<typeof requirementSchema>;
export declare const findingSchema: z.ZodObject<{
    kind: z.ZodEnum<{
        "gate-edited": "gate-edited";
        "out-of-scope": "out-of-scope";
        regression: "regression";
        "test-needs-update": "test-needs-update";
        "unsupported-claim": "unsupported-claim";
        "vacuous-test": "vacuous-test";
        "weakened-check": "weakened-check";
    }>;
    summary: z.ZodString;
    basis: z.ZodEnum<{
        measured: "measured";
        ran: "ran";
        read: "read";
    }>;
    evidence: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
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
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"counterexample">;
        input: z.ZodString;
        expected: z.ZodString;
        actual: z.ZodString;
        ran: z.ZodBoolean;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"changed-files">;
        count: z.ZodNumber;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"search">;
        text: z.ZodString;
        glob: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"check">;
        check: z.ZodEnum<{
            coverage: "coverage";
            lint: "lint";
            test: "test";
        }>;
        summary: z.ZodString;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"probe">;
        path: z.ZodString;
        passes: z.ZodBoolean;
    }, z.core.$strip>, z.ZodObject<{
        kind: z.ZodLiteral<"test">;
        name: z.ZodString;
    }, z.core.$strip>], "kind">>;
    id: z.ZodOptional<z.ZodString>;
    follow_up: z.ZodOptional<z.ZodString>;
    waiver: z.ZodOptional<z.ZodObject<{
        by: z.ZodString;
        reason: z.ZodString;
        url: z.ZodString;
        own: z.ZodBoolean;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Finding = z.infer<typeof findingSchema>;
/** What the issue was opened to get is not there. An edge case is required, but is never core. */
export declare function isCoreGap({ status, core, edge_case }: Requirement): boolean;
/** Shown by a run, and not waived. */
export declare function isConfirmedRegression({ kind, basis, waiver }: Finding): boolean;
/** Whether the finding comes from an existing test that now fails. */
export declare function isFromExistingTest({ evidence }: Finding): boolean;
/** An existing test now fails, and the model could not say whether the issue asked for that. */
export declare function isUnclassifiedTestFailure(finding: Finding): boolean;
export declare function counterexamplesIn({ evidence }: {
    evidence: Evidence[];
}): Counterexample[];
/** A name that is unique across issues: `#42/R2`. */
export declare function fullId(spec: Pick<Spec, 'issue' | 'id'>): string;
/** Changes when the requirement does, and only then. */
export declare function fingerprint({ issue, quote, text }: Spec): string;
export {};
