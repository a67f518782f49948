import type { TestCase } from '../../core/formats/report.js';
import { matchOnce } from '../../core/guards/scan.js';
import type { Gate } from '../../core/loop/attempt.js';
import { type Meter, testName, type TestRun } from '../measure/meter.js';
import type { Check, CoverageCheck, LintCheck, TestCheck } from '../../core/result/checks.js';
import { isKind, isTestFile } from '../../core/stacks/file-kind.js';
import { count } from '../../core/text/clip.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import type { Patch } from './draft.js';
import { gate } from './gates.js';
import type { RepairContext } from './goal.js';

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
  // If head does not build, it has no tests to compare with, so the base is used instead.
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

/** Failures that no report lists: an exit code, a timeout, a linter that crashed. */
function failures(before: Check, ...checks: Check[]): string[] {
  const wasMeasured = before.status !== 'not-measured';
  const failed = checks.find(
    ({ status, exit_code }) =>
      status === 'failed' || (status === 'not-measured' && (wasMeasured || exit_code === null)),
  );
  return failed ? [failed.summary] : [];
}

type WithoutFix = 'fails' | 'does-not-load' | 'passes' | 'unknown';

const SUMMARIES: Record<Exclude<WithoutFix, 'passes'>, string> = {
  fails: 'They fail without the fix and pass with it.',
  'does-not-load': 'They do not load without the fix, which shows less than a failed assertion.',
  unknown: 'They could not be told apart from the other tests without the fix.',
};

/** Null when the patch adds no test file. `proves` says that a new test fails without the fix. */
export async function newTestsGate(
  { change, goal }: RepairContext,
  patch: Patch,
  meter: Meter,
): Promise<{ gate: Gate; proves: boolean } | null> {
  const tests = [...patch.files].filter(([path]) => isTestFile(path));
  if (tests.length === 0) return null;
  const passing = (summary: string, proves = false) => ({ gate: gate('new tests', summary, []), proves });
  const failing = (problem: string) => ({ gate: gate('new tests', '', [problem]), proves: false });

  if (newCases(await meter.tests(change.head), await meter.tests(patch.tree))?.length === 0)
    return failing('The test command does not run them. Put them where it finds tests.');
  const hasFix = [...patch.files.keys()].some((path) => !isTestFile(path) && !isKind(path, 'prose'));
  if (!hasFix) return passing('They cover code that is already there.');

  const outcomeOn = async (tree: Tree) =>
    withoutFix(await meter.tests(tree), await meter.tests(await tree.withFiles(Object.fromEntries(tests))));
  const outcome = await outcomeOn(change.head);
  if (outcome !== 'passes') return passing(SUMMARIES[outcome], outcome === 'fails');
  if (goal.wantsCoverage) return passing('They cover code that is already there.');
  // The issue may itself ask for a test of what the pull request has done.
  if (goal.unmet.some(({ kind }) => kind === 'artifact') && (await outcomeOn(change.base)) !== 'passes')
    return passing('They do not pass without the pull request.');
  return failing('They pass without the fix, so they do not test it.');
}

function withoutFix(without: TestRun, withTests: TestRun): WithoutFix {
  if (without.kind !== 'measured' || withTests.kind !== 'measured') return 'unknown';
  if (withTests.passed) return 'passes';
  const failed = newCases(without, withTests)?.filter(({ outcome }) => outcome === 'failed');
  if (!failed) return without.passed ? 'fails' : 'unknown';
  if (failed.length === 0) return 'passes';
  return failed.every(({ loadFailure }) => loadFailure) ? 'does-not-load' : 'fails';
}

/** Null without a report from both runs. A new test may share its name with an old one. */
function newCases(before: TestRun, after: TestRun): TestCase[] | null {
  if (before.kind !== 'measured' || after.kind !== 'measured' || !before.cases || !after.cases) return null;
  const wasThere = matchOnce(before.cases.map(testName));
  return after.cases.filter((test) => !wasThere(testName(test)));
}
