import { z } from 'zod';
import { type NotRead } from '../result.js';
/** Of the results folder and of the report. */
export declare const FORMAT_VERSION = 1;
declare const stopSchema: z.ZodObject<{
    kind: z.ZodEnum<{
        budget: "budget";
        model: "model";
        "rate-limit": "rate-limit";
        setup: "setup";
    }>;
    reason: z.ZodString;
    remedy: z.ZodString;
}, z.core.$strip>;
/** Why a run ended with work left. */
export type Stop = z.infer<typeof stopSchema>;
/** What one results folder is about, and what has been spent on it. */
export declare const planSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    repository: z.ZodString;
    url: z.ZodURL;
    model: z.ZodNullable<z.ZodString>;
    fail_on: z.ZodArray<z.ZodString>;
    settings: z.ZodRecord<z.ZodString, z.ZodString>;
    last: z.ZodNumber;
    until: z.ZodNullable<z.ZodISODateTime>;
    shard: z.ZodObject<{
        index: z.ZodNumber;
        count: z.ZodNumber;
    }, z.core.$strip>;
    budget: z.ZodNumber;
    spent: z.ZodNumber;
    pulls: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        title: z.ZodString;
        url: z.ZodString;
        merged_at: z.ZodString;
    }, z.core.$strip>>;
    notices: z.ZodArray<z.ZodString>;
    stop: z.ZodNullable<z.ZodObject<{
        kind: z.ZodEnum<{
            budget: "budget";
            model: "model";
            "rate-limit": "rate-limit";
            setup: "setup";
        }>;
        reason: z.ZodString;
        remedy: z.ZodString;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Plan = z.infer<typeof planSchema>;
/** The part of a Review that is kept. */
export declare const resultSchema: z.ZodObject<{
    verdict: z.ZodEnum<{
        missing: "missing";
        partial: "partial";
        satisfied: "satisfied";
        unknown: "unknown";
    }>;
    missing_items: z.ZodArray<z.ZodString>;
    suggested_follow_up: z.ZodString;
    version: z.ZodLiteral<1>;
    reason: z.ZodNullable<z.ZodString>;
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
        unconfirmed: "unconfirmed";
    }>>;
    passed: z.ZodBoolean;
    provisional: z.ZodBoolean;
    issues: z.ZodArray<z.ZodObject<{
        ref: z.ZodString;
        title: z.ZodString;
        url: z.ZodNullable<z.ZodString>;
        verdict: z.ZodEnum<{
            missing: "missing";
            partial: "partial";
            satisfied: "satisfied";
            unknown: "unknown";
        }>;
        reason: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>>;
    requirements: z.ZodArray<z.ZodObject<{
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
    }, z.core.$strip>>;
    change: z.ZodNullable<z.ZodObject<{
        base: z.ZodString;
        head: z.ZodNullable<z.ZodString>;
        files: z.ZodNumber;
        not_read: z.ZodCustom<NotRead[], NotRead[]>;
    }, z.core.$strip>>;
    notices: z.ZodArray<z.ZodString>;
    usage: z.ZodObject<{
        calls: z.ZodNumber;
        input_tokens: z.ZodNumber;
        output_tokens: z.ZodNumber;
        cost: z.ZodNullable<z.ZodNumber>;
        seconds: z.ZodNumber;
    }, z.core.$strip>;
}, z.core.$strip>;
export type Result = z.infer<typeof resultSchema>;
export interface Progress {
    plan: Plan;
    /** By pull request number. */
    results: Map<number, Result>;
}
export {};
