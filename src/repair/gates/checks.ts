import type { Gate } from '../../loop/attempt.js';
import type { TestRun } from '../../measure/meter.js';
import type { Check, CoverageCheck, LintCheck, TestCheck } from '../../result.js';
import { count } from '../../text/clip.js';
import { gate } from './gate.js';

/** One check, measured three ways. */
export interface Measured<C extends Check> {
  /** From base to head: the pull request as it stands. */
  before: C;
  /** From base to the patched tree. */
  after: C;
  /** From head to the patched tree: the patch alone. */
  step: C;
}

export function testGate({ before, after, step }: Measured<TestCheck>, head: TestRun, patched: TestRun): Gate {
  const failing = new Map([...after.newly_failing, ...step.newly_failing].map(({ name, message }) => [name, message]));
  const mustPass = new Set([...before.newly_failing.map(({ name }) => name), ...step.added]);
  const modified = (run: TestRun) => (run.kind === 'measured' ? run.modified : []);
  const usuallyModified = new Set(modified(head));
  const hasCases = (run: TestRun) => run.kind === 'measured' && run.cases !== null;
  // A head that does not build has no tests to lose, so base stands in for it.
  const kept = hasCases(head) ? step : after;

  const problems = [
    ...(hasCases(head) && !hasCases(patched) ? [`The tests left no report. ${after.summary}`] : []),
    ...[...failing].map(([name, message]) => `Fails: ${name}\n${message}`),
    ...kept.vanished.map((name) => `No longer runs: ${name}`),
    ...kept.newly_skipped.map((name) => `Now skipped: ${name}`),
    ...[...new Set([...after.flaky, ...step.flaky])]
      .filter((name) => mustPass.has(name))
      .map((name) => `Passes only sometimes: ${name}`),
    ...modified(patched)
      .filter((path) => !usuallyModified.has(path))
      .map((path) => `Running the tests changed ${path}`),
  ];
  return gate('tests', after.summary, problems.length > 0 ? problems : failures(before, after, step), after.output);
}

export function lintGate({ before, after, step }: Measured<LintCheck>): Gate {
  const findings = [...after.new_findings, ...step.new_findings].map(
    ({ path, line, rule, message }) => `${path ?? 'project'}:${line ?? 1}: ${message} (${rule})`,
  );
  const suppressed = step.newly_suppressed > 0 ? [`${count(step.newly_suppressed, 'finding')} newly suppressed`] : [];
  const problems = [...new Set(findings), ...suppressed];
  return gate('lint', after.summary, problems.length > 0 ? problems : failures(before, after, step), after.output);
}

export function coverageGate({ before, after }: Measured<CoverageCheck>): Gate {
  const left = before.percent !== null && after.percent === null;
  const problems = left ? ['The changed lines left the coverage report.'] : failures(before, after);
  const uncovered = after.uncovered.map(({ path, lines }) => `Not covered in ${path}: lines ${lines.join(', ')}`);
  const result = gate('coverage', after.summary, problems, [...uncovered, after.output].join('\n'));
  return result.passed ? result : { ...result, distance: 100 - (after.percent ?? 0) };
}

/** For what a report does not itemise: an exit code, a timeout, a linter that crashed. */
function failures(before: Check, ...checks: Check[]): string[] {
  const hadVerdict = before.status !== 'not-measured';
  const failed = checks.find(
    ({ status, exit_code }) => status === 'failed' || (status === 'not-measured' && (hadVerdict || exit_code === null)),
  );
  return failed ? [failed.summary] : [];
}
