import type { CoverageCheck, LintCheck, Repair, TestCheck } from '../result.js';
import type { Measured } from './gates/checks.js';
import type { Job } from './job.js';

export type Assurance = NonNullable<Repair['assurance']>;

/** What ran on a patch. A check that did not is null. */
export interface Shown {
  test: Measured<TestCheck> | null;
  lint: Measured<LintCheck> | null;
  coverage: Measured<CoverageCheck> | null;
  /** One of the patch's own tests failed without its fix. */
  newTestFailed: boolean;
}

/** The strongest claim that running supports, for a patch that passed its probes and checks. */
export function assuranceFrom({ goal, probes }: Job, { test, lint, coverage, newTestFailed }: Shown): Assurance {
  const testFixed = test && (test.step.fixed.length > 0 || (test.before.exit_code !== 0 && test.after.exit_code === 0));
  // A linter that is content says nothing about any other requirement.
  const lintFixed = lint?.before.status === 'failed' && goal.unmet.every(({ kind }) => kind === 'lint-clean');
  if (goal.failingProbes.length > 0 || testFixed || newTestFailed || lintFixed) return 'fails-before-passes-now';
  const rose = (figure: 'percent' | 'total_percent') =>
    (coverage?.after[figure] ?? 0) > (coverage?.before[figure] ?? 100);
  if (goal.wantsCoverage && (rose('percent') || rose('total_percent'))) return 'coverage-gained';

  // A command that fails before and after, with no report, would hide anything that the patch broke.
  const tells = (check?: TestCheck | LintCheck) => check?.status === 'passed' || check?.basis === 'report';
  return probes.length > 0 || tells(test?.after) || tells(lint?.after) ? 'broke-nothing' : 'untested';
}
