import { addedLines } from '../../core/diff/parse.js';
import { countOutcomes, type TestReport } from '../../core/formats/report.js';
import type { TestCheck } from '../../core/result/checks.js';
import { isTestFile } from '../../core/stacks/file-kind.js';
import { remedyFromOutput } from '../../core/stacks/missing.js';
import { count, someOf } from '../../core/text/clip.js';
import {
  commandFailed,
  type Comparison,
  commandDetails,
  type CheckOutcome,
  outcomeFromExitCode,
  notMeasured,
  runHeadWithRetry,
} from './comparison.js';
import type { RunCheck } from './runs.js';
import {
  type SuiteRun,
  duplicateTestNames,
  casesOf,
  namesWhere,
  NO_DIFFERENCE,
  steadyNames,
  testDifference,
  type TestDifference,
  testsOf,
  vanishedSuites,
} from './test-cases.js';

export const wasAborted = ({ reports }: SuiteRun) => reports.some((report) => report.aborted);
const totalsIn = (checkRun: SuiteRun) => countOutcomes(casesOf(checkRun));
const ranTests = (checkRun: SuiteRun) => casesOf(checkRun).some(({ outcome }) => outcome !== 'skipped');
const hasFailures = (checkRun: SuiteRun) => totalsIn(checkRun).failed > 0;
const byReport = (status: CheckOutcome['status'], summary: string): CheckOutcome => ({
  status,
  basis: 'report',
  summary,
});

export async function compareTests(change: Comparison, runCheck: RunCheck<TestReport>): Promise<TestCheck> {
  const first = await runCheck(change.head);
  // Failing test cases are retried and compared one by one, further down. For any other failure, retry the whole
  // command now.
  let after: SuiteRun = hasFailures(first) ? first : await runHeadWithRetry(change, runCheck);
  const flakyRun = commandFailed(first) && !commandFailed(after) ? ['the test command as a whole'] : [];
  if (after.reports.length === 0) {
    return {
      ...commandDetails(after),
      ...(await outcomeFromExitCode(after, change, runCheck)),
      totals: null,
      ...NO_DIFFERENCE,
      flaky: flakyRun,
    };
  }

  const onBase = await runCheck(change.base);
  const names = { duplicateNames: duplicateTestNames(onBase), steadyNames: steadyNames(onBase, after) };
  const before = { ...onBase, steadyNames: names.steadyNames };
  after = { ...after, ...names };
  const measured = { ...commandDetails(after), totals: totalsIn(after) };
  if (before.reports.length === 0 && before.exitCode !== 0) {
    const difference = { ...NO_DIFFERENCE, did_not_run: skippedTestsInDiff(after, change) };
    return { ...outcomeWithoutBase(after, before, difference), ...measured, ...difference };
  }
  const found = await testDifference(testsOf(before), testsOf(after), async (side) =>
    testsOf({ ...(await runCheck(change[side], 'again')), ...names }),
  );
  const difference = { ...found, flaky: [...found.flaky, ...flakyRun] };
  const outcome = outcomeOfIncompleteRun(before, after) ?? outcomeOfCases(before, after, difference, change);
  const isUnexplained = outcome.status !== 'failed' && commandFailed(after) && !hasFailures(after) && ranTests(after);
  const clearedFailures = outcome.status === 'not-measured' ? { newly_failing: [] } : {};
  return {
    ...measured,
    ...(isUnexplained ? await outcomeFromExitCode(after, change, runCheck) : outcome),
    ...difference,
    ...clearedFailures,
  };
}

/** Without a report from base, a skipped test is new if an added line declares it. */
function skippedTestsInDiff(after: SuiteRun, { files }: Comparison): string[] {
  if (totalsIn(after).skipped === 0) return [];
  const added = files
    .filter(({ path }) => isTestFile(path))
    .flatMap(addedLines)
    .flatMap(({ text }) => text.match(/(?<=(['"`])).+?(?=\1)|\w+(?=\()/g) ?? []);
  const declared = new Set(added);
  return namesWhere(testsOf(after), ({ outcome, cases }) => {
    // Runners put the suite's name before the test's own name, and its parameters after it.
    const own = cases[0].name.replace(/^.* > /, '');
    return outcome === 'skipped' && (declared.has(own) || declared.has(own.replace(/[[(].*/, '')));
  });
}

/**
 * The outcome when base gave no report. A failure then counts only in a report that CI wrote, because those never have
 * a base.
 */
function outcomeWithoutBase(after: SuiteRun, before: SuiteRun, difference: TestDifference): CheckOutcome {
  const failing = namesWhere(testsOf(after), ({ outcome }) => outcome === 'failed');
  const noBase = before.problem ?? '';
  if (failing.length > 0 && after.command === null && totalsIn(after).passed > 0) {
    return byReport('failed', `${count(failing.length, 'test')} failed (${someOf(failing)}); not compared with base`);
  }
  if (failing.length > 0) {
    return notMeasured(
      `${count(failing.length, 'test')} failed (${someOf(failing)}), but whether base fails too is not known. ${noBase}`,
    );
  }
  if (commandFailed(after))
    return notMeasured(`The command exited with ${after.exitCode} though no test failed. Read its output.`);
  return (
    outcomeOfIncompleteRun(before, after) ??
    byReport('passed', `${summarise(after, difference)}; not compared with base`)
  );
}

function outcomeOfIncompleteRun(before: SuiteRun, after: SuiteRun): CheckOutcome | null {
  const baseWasComplete = ranTests(before) && !wasAborted(before);
  if (wasAborted(after)) {
    return baseWasComplete
      ? byReport('failed', 'the run stopped part-way, and finishes on base')
      : notMeasured('The run stopped part-way. Read its output.');
  }
  if (!ranTests(after)) {
    return baseWasComplete
      ? byReport('failed', 'no test ran, though some do on base')
      : notMeasured('No test ran. Check test-command and test-report.');
  }
  if (totalsIn(after).passed === 0 && totalsIn(before).passed === 0 && ranTests(before)) {
    const remedy = remedyFromOutput([...casesOf(after).map(({ message }) => message), after.output].join('\n'));
    return notMeasured(
      `No test passes on base or on head, so the suite probably cannot run here. ${remedy ?? 'Read its output.'}`,
    );
  }
  return null;
}

function outcomeOfCases(
  before: SuiteRun,
  after: SuiteRun,
  difference: TestDifference,
  { files }: Comparison,
): CheckOutcome {
  const summary = summarise(after, difference);
  if (difference.newly_failing.length > 0) return byReport('failed', summary);
  const suites = vanishedSuites(testsOf(before), testsOf(after));
  if (suites.length > 0) {
    const editsTests = files.some(
      ({ oldPath, status, hunks }) =>
        isTestFile(oldPath) &&
        status !== 'added' &&
        hunks.some(({ lines }) => lines.some((line) => line.startsWith('-'))),
    );
    // Removing a feature together with its tests may be intended, so a person has to confirm it.
    return editsTests
      ? notMeasured(`${summary}. The change removes all of ${someOf(suites)}; check that this is meant.`)
      : byReport('failed', `${summary}; nothing ran of ${someOf(suites)}`);
  }
  return byReport(difference.already_failing.length > 0 ? 'already-failing' : 'passed', summary);
}

function summarise(after: SuiteRun, difference: TestDifference): string {
  const { passed, skipped } = totalsIn(after);
  const didNotRun = difference.did_not_run?.length ?? 0;
  const parts: [number, string][] = [
    [difference.newly_failing.length, 'newly failing'],
    [passed, 'passed'],
    [difference.already_failing.length, 'already failing'],
    [difference.fixed.length, 'fixed'],
    [difference.flaky.length, 'flaky'],
    [difference.vanished.length, 'vanished'],
    [difference.newly_skipped.length, 'newly skipped'],
    [didNotRun, 'new did not run'],
    [skipped - difference.newly_skipped.length - didNotRun, 'skipped'],
  ];
  return parts
    .filter(([number]) => number > 0)
    .map(([number, label]) => `${number.toLocaleString('en-US')} ${label}`)
    .join(', ');
}
