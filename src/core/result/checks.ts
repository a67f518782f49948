import { z } from 'zod';
import { clipEnd, count } from '../text/clip.js';

const checkSchema = z.object({
  /** `already-failing`: it fails, but no worse than on base, so it is not this change's fault. */
  status: z.enum(['passed', 'failed', 'already-failing', 'not-measured']),
  /** Set if it can be measured on base but not on head, so the change is the cause. */
  broken: z.literal(true).optional(),
  /** Set if it was not measured only because a fork's or Dependabot's code may not run here. This is not a fault. */
  not_allowed: z.literal(true).optional(),
  /** What the status is based on. An exit code alone is weaker evidence than a report. */
  basis: z.enum(['report', 'exit-code']).nullable(),
  /** One plain line: "41 passed", "2 newly failing", or why it was not measured and what to do. */
  summary: z.string(),
  command: z.string().nullable(),
  exit_code: z.number().nullable(),
  /** The head and tail of the command's output on head. */
  output: z.string(),
});

const failureSchema = z.object({ name: z.string(), message: z.string() });

const testCheckSchema = checkSchema.extend({
  totals: z.object({ passed: z.number(), failed: z.number(), skipped: z.number() }).nullable(),
  newly_failing: z.array(failureSchema),
  already_failing: z.array(z.string()),
  fixed: z.array(z.string()),
  /** New tests that ran. */
  added: z.array(z.string()),
  /** New tests that were skipped, and so prove nothing. Absent if there are none. */
  did_not_run: z.array(z.string()).optional(),
  vanished: z.array(z.string()),
  newly_skipped: z.array(z.string()),
  flaky: z.array(z.string()),
});
export type TestCheck = z.infer<typeof testCheckSchema>;

const lintCheckSchema = checkSchema.extend({
  new_findings: z.array(
    z.object({ path: z.string().nullable(), line: z.number().nullable(), rule: z.string(), message: z.string() }),
  ),
  newly_suppressed: z.number(),
});
export type LintCheck = z.infer<typeof lintCheckSchema>;

const coverageCheckSchema = checkSchema.extend({
  /** Of the changed lines that can be executed; null when there are none or nothing was measured. */
  percent: z.number().nullable(),
  minimum: z.number().nullable(),
  /** Of the whole project on head. */
  total_percent: z.number().nullable(),
  uncovered: z.array(z.object({ path: z.string(), lines: z.array(z.number()) })),
});
export type CoverageCheck = z.infer<typeof coverageCheckSchema>;

/** A check that is not configured is null. */
export const checksSchema = z.object({
  test: testCheckSchema.nullable(),
  lint: lintCheckSchema.nullable(),
  coverage: coverageCheckSchema.nullable(),
});
export type Checks = z.infer<typeof checksSchema>;

export const CHECK_NAMES = ['test', 'lint', 'coverage'] as const;
export type CheckName = (typeof CHECK_NAMES)[number];
export type Check = TestCheck | LintCheck | CoverageCheck;

export function isMeasured(check: Check | null): boolean {
  return check !== null && check.status !== 'not-measured';
}

export interface FailingCheck {
  name: CheckName;
  /** A phrase for the headline. It contains no untrusted text. */
  words: string;
  step: string;
}

/** The checks that fail, or can no longer run, because of the change. */
export function failingChecks(checks: Checks | null): FailingCheck[] {
  return CHECK_NAMES.flatMap((name) => {
    const check = checks?.[name];
    if (check?.broken)
      return { name, words: `the ${name} check no longer runs`, step: `Get the ${name} check to run again.` };
    if (check?.status !== 'failed') return [];
    const [first, ...others] = 'newly_failing' in check ? check.newly_failing : [];
    if (!first) return { name, words: `the ${name} check fails`, step: `Fix the ${name} check: ${check.summary}.` };
    const tests = count(others.length + 1, 'test');
    return {
      name,
      words: `${tests} now ${others.length > 0 ? 'fail' : 'fails'}`,
      step: `Fix the ${tests} newly failing${others.length > 0 ? ', starting with' : ':'} ${clipEnd(first.name, 200)}.`,
    };
  });
}
