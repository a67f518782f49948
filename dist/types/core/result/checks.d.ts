import { z } from 'zod';
declare const testCheckSchema: z.ZodObject<{
    status: z.ZodEnum<{
        "already-failing": "already-failing";
        failed: "failed";
        "not-measured": "not-measured";
        passed: "passed";
    }>;
    broken: z.ZodOptional<z.ZodLiteral<true>>;
    not_allowed: z.ZodOptional<z.ZodLiteral<true>>;
    basis: z.ZodNullable<z.ZodEnum<{
        "exit-code": "exit-code";
        report: "report";
    }>>;
    summary: z.ZodString;
    command: z.ZodNullable<z.ZodString>;
    exit_code: z.ZodNullable<z.ZodNumber>;
    output: z.ZodString;
    totals: z.ZodNullable<z.ZodObject<{
        passed: z.ZodNumber;
        failed: z.ZodNumber;
        skipped: z.ZodNumber;
    }, z.core.$strip>>;
    newly_failing: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        message: z.ZodString;
    }, z.core.$strip>>;
    already_failing: z.ZodArray<z.ZodString>;
    fixed: z.ZodArray<z.ZodString>;
    added: z.ZodArray<z.ZodString>;
    did_not_run: z.ZodOptional<z.ZodArray<z.ZodString>>;
    vanished: z.ZodArray<z.ZodString>;
    newly_skipped: z.ZodArray<z.ZodString>;
    flaky: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export type TestCheck = z.infer<typeof testCheckSchema>;
declare const lintCheckSchema: z.ZodObject<{
    status: z.ZodEnum<{
        "already-failing": "already-failing";
        failed: "failed";
        "not-measured": "not-measured";
        passed: "passed";
    }>;
    broken: z.ZodOptional<z.ZodLiteral<true>>;
    not_allowed: z.ZodOptional<z.ZodLiteral<true>>;
    basis: z.ZodNullable<z.ZodEnum<{
        "exit-code": "exit-code";
        report: "report";
    }>>;
    summary: z.ZodString;
    command: z.ZodNullable<z.ZodString>;
    exit_code: z.ZodNullable<z.ZodNumber>;
    output: z.ZodString;
    new_findings: z.ZodArray<z.ZodObject<{
        path: z.ZodNullable<z.ZodString>;
        line: z.ZodNullable<z.ZodNumber>;
        rule: z.ZodString;
        message: z.ZodString;
    }, z.core.$strip>>;
    newly_suppressed: z.ZodNumber;
}, z.core.$strip>;
export type LintCheck = z.infer<typeof lintCheckSchema>;
declare const coverageCheckSchema: z.ZodObject<{
    status: z.ZodEnum<{
        "already-failing": "already-failing";
        failed: "failed";
        "not-measured": "not-measured";
        passed: "passed";
    }>;
    broken: z.ZodOptional<z.ZodLiteral<true>>;
    not_allowed: z.ZodOptional<z.ZodLiteral<true>>;
    basis: z.ZodNullable<z.ZodEnum<{
        "exit-code": "exit-code";
        report: "report";
    }>>;
    summary: z.ZodString;
    command: z.ZodNullable<z.ZodString>;
    exit_code: z.ZodNullable<z.ZodNumber>;
    output: z.ZodString;
    percent: z.ZodNullable<z.ZodNumber>;
    minimum: z.ZodNullable<z.ZodNumber>;
    total_percent: z.ZodNullable<z.ZodNumber>;
    uncovered: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        lines: z.ZodArray<z.ZodNumber>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type CoverageCheck = z.infer<typeof coverageCheckSchema>;
/** A check that is not configured is null. */
export declare const checksSchema: z.ZodObject<{
    test: z.ZodNullable<z.ZodObject<{
        status: z.ZodEnum<{
            "already-failing": "already-failing";
            failed: "failed";
            "not-measured": "not-measured";
            passed: "passed";
        }>;
        broken: z.ZodOptional<z.ZodLiteral<true>>;
        not_allowed: z.ZodOptional<z.ZodLiteral<true>>;
        basis: z.ZodNullable<z.ZodEnum<{
            "exit-code": "exit-code";
            report: "report";
        }>>;
        summary: z.ZodString;
        command: z.ZodNullable<z.ZodString>;
        exit_code: z.ZodNullable<z.ZodNumber>;
        output: z.ZodString;
        totals: z.ZodNullable<z.ZodObject<{
            passed: z.ZodNumber;
            failed: z.ZodNumber;
            skipped: z.ZodNumber;
        }, z.core.$strip>>;
        newly_failing: z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            message: z.ZodString;
        }, z.core.$strip>>;
        already_failing: z.ZodArray<z.ZodString>;
        fixed: z.ZodArray<z.ZodString>;
        added: z.ZodArray<z.ZodString>;
        did_not_run: z.ZodOptional<z.ZodArray<z.ZodString>>;
        vanished: z.ZodArray<z.ZodString>;
        newly_skipped: z.ZodArray<z.ZodString>;
        flaky: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    lint: z.ZodNullable<z.ZodObject<{
        status: z.ZodEnum<{
            "already-failing": "already-failing";
            failed: "failed";
            "not-measured": "not-measured";
            passed: "passed";
        }>;
        broken: z.ZodOptional<z.ZodLiteral<true>>;
        not_allowed: z.ZodOptional<z.ZodLiteral<true>>;
        basis: z.ZodNullable<z.ZodEnum<{
            "exit-code": "exit-code";
            report: "report";
        }>>;
        summary: z.ZodString;
        command: z.ZodNullable<z.ZodString>;
        exit_code: z.ZodNullable<z.ZodNumber>;
        output: z.ZodString;
        new_findings: z.ZodArray<z.ZodObject<{
            path: z.ZodNullable<z.ZodString>;
            line: z.ZodNullable<z.ZodNumber>;
            rule: z.ZodString;
            message: z.ZodString;
        }, z.core.$strip>>;
        newly_suppressed: z.ZodNumber;
    }, z.core.$strip>>;
    coverage: z.ZodNullable<z.ZodObject<{
        status: z.ZodEnum<{
            "already-failing": "already-failing";
            failed: "failed";
            "not-measured": "not-measured";
            passed: "passed";
        }>;
        broken: z.ZodOptional<z.ZodLiteral<true>>;
        not_allowed: z.ZodOptional<z.ZodLiteral<true>>;
        basis: z.ZodNullable<z.ZodEnum<{
            "exit-code": "exit-code";
            report: "report";
        }>>;
        summary: z.ZodString;
        command: z.ZodNullable<z.ZodString>;
        exit_code: z.ZodNullable<z.ZodNumber>;
        output: z.ZodString;
        percent: z.ZodNullable<z.ZodNumber>;
        minimum: z.ZodNullable<z.ZodNumber>;
        total_percent: z.ZodNullable<z.ZodNumber>;
        uncovered: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            lines: z.ZodArray<z.ZodNumber>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Checks = z.infer<typeof checksSchema>;
export declare const CHECK_NAMES: readonly ['test', 'lint', 'coverage'];
export type CheckName = (typeof CHECK_NAMES)[number];
export type Check = TestCheck | LintCheck | CoverageCheck;
export declare function isMeasured(check: Check | null): boolean;
export interface FailingCheck {
    name: CheckName;
    /** A phrase for the headline. It contains no untrusted text. */
    words: string;
    step: string;
}
/** The checks that fail, or can no longer run, because of the change. */
export declare function failingChecks(checks: Checks | null): FailingCheck[];
export {};
