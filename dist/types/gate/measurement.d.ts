import { z } from 'zod';
import type { Meter } from '../measure/meter.js';
import type { Settings } from '../settings.js';
import type { Change } from '../workspace/tree.js';
/** `trees` and `settings` are digests of what was measured, and how. */
export declare const measurementSchema: z.ZodObject<{
    trees: z.ZodString;
    settings: z.ZodString;
    checks: z.ZodObject<{
        test: z.ZodNullable<z.ZodObject<{
            status: z.ZodEnum<{
                "already-failing": "already-failing";
                failed: "failed";
                "not-measured": "not-measured";
                passed: "passed";
            }>;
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
}, z.core.$strip>;
export type Measurement = z.infer<typeof measurementSchema>;
export interface Recall {
    meter: Meter | null;
    /** What to keep for the next run. */
    measurement(): Measurement | null;
    notices(): string[];
}
interface Recalling {
    change: Change;
    settings: Settings;
    /** Null when this run has to measure by itself. */
    earlier: Measurement | null;
    afresh: boolean;
}
/**
 * A run that a comment or an issue started has no checkout and no reports, and may lack the project's tools.
 * It takes what an earlier run measured on the same trees, so that a waiver does not turn a failing check unknown.
 */
export declare function recallingMeter(meter: Meter | null, { change, settings, earlier, afresh }: Recalling): Recall;
export {};
