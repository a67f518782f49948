import { addedLines } from '../../core/diff/parse.js';
import { countOutcomes, type TestReport } from '../../core/formats/report.js';
import type { TestCheck } from '../../core/result/checks.js';
import { isTestFile } from '../../core/stacks/file-kind.js';
import { count, someOf } from '../../core/text/clip.js';
import {
  commandFailed,
  type Comparison,
  evidenceOf,
  type Grade,
  judgeByExitCode,
  notMeasured,
  steadyRun,
} from './comparison.js';
import { type Observe, remedyFor } from './runs.js';
import {
  type SuiteRun,
  namesakesIn,
  casesOf,
  namesWhere,
  NO_DIFFERENCE,
  testDifference,
  type TestDifference,
  testsOf,
  vanishedSuites,
} from './test-cases.js';

export const wasAborted = ({ reports }: SuiteRun) => reports.some((report) => report.aborted);
const totalsIn = (observed: SuiteRun) => countOutcomes(casesOf(observed));
const ranTests = (observed: SuiteRun) => casesOf(observed).some(({ outcome }) => outcome !== 'skipped');
const hasFailures = (observed: SuiteRun) => totalsIn(observed).failed > 0;
const byReport = (status: Grade['status'], summary: string): Grade => ({ status, basis: 'report', summary });

export async function compareTests(change: Comparison, observe: Observe<TestReport>): Promise<TestCheck> {
  const first = await observe(change.head);
  // Failing cases are re-run and told apart one by one; any other failure only as a whole.
  let after: SuiteRun = hasFailures(first) ? first : await steadyRun(change, observe);
  const flakyRun = commandFailed(first) && !commandFailed(after) ? ['the test command as a whole'] : [];
  if (after.reports.length === 0) {
    return {
      ...evidenceOf(after),
      ...(await judgeByExitCode(after, change, observe)),
      totals: null,
      ...NO_DIFFERENCE,
      flaky: flakyRun,
    };
  }

  const before = await observe(change.base);
  const namesakes = namesakesIn(before);
  after = { ...after, namesakes };
  const measured = { ...evidenceOf(after), totals: totalsIn(after) };
  if (before.reports.length === 0 && before.exitCode !== 0) {
    const difference = { ...NO_DIFFERENCE, did_not_run: skippedTestsInDiff(after, change) };
    return { ...judgeAlone(after, before, difference), ...measured, ...difference };
  }
  const found = await testDifference(testsOf(before), testsOf(after), async (side) =>
    testsOf({ ...(await observe(change[side], 'again')), namesakes }),
  );
  const difference = { ...found, flaky: [...found.flaky, ...flakyRun] };
  const grade = judgeWholeness(before, after) ?? judgeCases(before, after, difference, change);
  const isUnexplained = grade.status !== 'failed' && commandFailed(after) && !hasFailures(after) && ranTests(after);
  const blamed = grade.status === 'not-measured' ? { newly_failing: [] } : {};
  return {
    ...measured,
    ...(isUnexplained ? await judgeByExitCode(after, change, observe) : grade),
    ...difference,
    ...blamed,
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

/** With nothing from base, a failure counts only in a report that CI wrote, which never has a base. */
function judgeAlone(after: SuiteRun, before: SuiteRun, difference: TestDifference): Grade {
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
  return judgeWholeness(before, after) ?? byReport('passed', `${summarise(after, difference)}; not compared with base`);
}

function judgeWholeness(before: SuiteRun, after: SuiteRun): Grade | null {
  const baseWasWhole = ranTests(before) && !wasAborted(before);
  if (wasAborted(after)) {
    return baseWasWhole
      ? byReport('failed', 'the run stopped part-way, and finishes on base')
      : notMeasured('The run stopped part-way. Read its output.');
  }
  if (!ranTests(after)) {
    return baseWasWhole
      ? byReport('failed', 'no test ran, though some do on base')
      : notMeasured('No test ran. Check test-command and test-report.');
  }
  if (totalsIn(after).passed === 0 && totalsIn(before).passed === 0 && ranTests(before)) {
    const remedy = remedyFor([...casesOf(after).map(({ message }) => message), after.output].join('\n'));
    return notMeasured(
      `No test passes on base or on head, so the suite probably cannot run here. ${remedy ?? 'Read its output.'}`,
    );
  }
  return null;
}

function judgeCases(before: SuiteRun, after: SuiteRun, difference: TestDifference, { files }: Comparison): Grade {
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
    // Removing a feature with its tests is no fault, but it is no evidence either.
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
