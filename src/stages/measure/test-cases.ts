import type { TestCase, TestReport, TestStatus } from '../../core/formats/report.js';
import type { TestCheck } from '../../core/result/checks.js';
import type { CheckRun } from './runs.js';
import { withoutUnstableParts } from './unstable-names.js';

/** All cases with the same name. The test fails if any of them fails. */
export interface Test {
  outcome: TestStatus;
  cases: [TestCase, ...TestCase[]];
}
export type Tests = Map<string, Test>;

export function testName({ suite, className, name }: TestCase): string {
  // Runners repeat the file or the class as the suite's name.
  return [...new Set([...suite, className].filter((part) => part !== '' && part !== name)), name].join(' > ');
}

export interface SuiteRun extends CheckRun<TestReport> {
  /** Names that several tests share on base. A repeat of one of these is not a retry. */
  duplicateNames?: ReadonlySet<string>;
  /** Names that base and head both have. They are kept whole, even if they look unstable. */
  steadyNames?: ReadonlySet<string>;
}

/**
 * A run's test cases, without the parts that vary between runs: the scratch copy's path, addresses, times, and failed
 * attempts that then passed.
 */
export function casesOf(run: SuiteRun): TestCase[] {
  const inSuite = (name: string) => withoutUnstableParts(name, 'suite');
  return casesAsNamed(run).map((test) =>
    run.steadyNames?.has(testName(test))
      ? test
      : {
          ...test,
          suite: test.suite.map(inSuite),
          className: inSuite(test.className),
          name: withoutUnstableParts(test.name, 'test'),
        },
  );
}

export function steadyNames(before: SuiteRun, after: SuiteRun): Set<string> {
  const onBase = new Set(casesAsNamed(before).map(testName));
  return new Set(
    casesAsNamed(after)
      .map(testName)
      .filter((name) => onBase.has(name)),
  );
}

function casesAsNamed(run: SuiteRun): TestCase[] {
  const relativePaths = (text: string) => text.replaceAll(`${run.root}/`, '');
  const cases = run.reports.map((report) =>
    report.cases.map((test) => ({
      ...test,
      suite: test.suite.map(relativePaths),
      className: relativePaths(test.className),
      name: relativePaths(test.name),
      file: test.file && relativePaths(test.file),
      message: relativePaths(test.message),
    })),
  );
  const finalAttempts = cases.flatMap((ofReport) => withoutRetries(ofReport, run.duplicateNames));
  // If the command failed and nothing else explains that, the earlier failures were real and not retries.
  const wereRetries = !run.exitCode || finalAttempts.some(({ outcome }) => outcome === 'failed');
  return wereRetries ? finalAttempts : cases.flat();
}

/** Failures followed by one pass, all with the same name, are the attempts of one flaky test. */
function withoutRetries(cases: TestCase[], duplicateNames?: ReadonlySet<string>): TestCase[] {
  const retried = new Set<TestCase>();
  for (const [name, attempts] of grouped(cases)) {
    const [last, ...earlier] = attempts.cases.toReversed();
    const failedFirst = earlier.length > 0 && earlier.every(({ outcome }) => outcome === 'failed');
    if (last?.outcome !== 'passed' || !failedFirst || duplicateNames?.has(name)) continue;
    last.flaky = true;
    for (const attempt of earlier) retried.add(attempt);
  }
  return cases.filter((test) => !retried.has(test));
}

export function duplicateTestNames(run: SuiteRun): Set<string> {
  const isShared = (test: Test) => casesWithOutcome(test, 'passed').filter(({ flaky }) => !flaky).length > 1;
  return new Set(namesWhere(testsOf(run), isShared));
}

export function testsOf(run: SuiteRun): Tests {
  return grouped(casesOf(run));
}

function grouped(cases: TestCase[]): Tests {
  const tests: Tests = new Map();
  for (const testCase of cases) {
    const name = testName(testCase);
    const test = tests.get(name);
    if (!test) {
      tests.set(name, { outcome: testCase.outcome, cases: [testCase] });
      continue;
    }
    test.cases.push(testCase);
    if (testCase.outcome === 'failed' || test.outcome === 'skipped') test.outcome = testCase.outcome;
  }
  return tests;
}

function casesWithOutcome(test: Test | undefined, outcome: TestStatus): TestCase[] {
  return test?.cases.filter((testCase) => testCase.outcome === outcome) ?? [];
}

export function namesWhere(tests: Tests, wanted: (test: Test, name: string) => boolean): string[] {
  return [...tests]
    .filter(([name, test]) => wanted(test, name))
    .map(([name]) => name)
    .toSorted();
}

/** The file, class or package of a test. Some runners derive the class name from the test's name. */
function suiteOf({ suite, className, name }: TestCase): string {
  const isDerivedFromName = className.trim().endsWith(name.trim());
  return [...new Set([...suite, isDerivedFromName ? '' : className].filter(Boolean))].join(' > ');
}

export type TestDifference = Pick<
  TestCheck,
  'newly_failing' | 'already_failing' | 'fixed' | 'added' | 'did_not_run' | 'vanished' | 'newly_skipped' | 'flaky'
>;

export const NO_DIFFERENCE: TestDifference = {
  newly_failing: [],
  already_failing: [],
  fixed: [],
  added: [],
  vanished: [],
  newly_skipped: [],
  flaky: [],
};

/** Compares tests by name. If a test's outcome changed, `rerun` is called for the side on which it failed. */
export async function testDifference(
  before: Tests,
  after: Tests,
  rerun: (side: 'base' | 'head') => Promise<Tests>,
): Promise<TestDifference> {
  const moved = movedTests(before, after);
  const earlier = (name: string) => before.get(moved.get(name) ?? name);
  const failures = (name: string) => casesWithOutcome(after.get(name), 'failed');
  const nowFailing = namesWhere(
    after,
    (_, name) => failures(name).length > casesWithOutcome(earlier(name), 'failed').length,
  );
  const nowPassing = namesWhere(
    after,
    ({ outcome }, name) => outcome === 'passed' && before.get(name)?.outcome === 'failed',
  );

  const headAgain = nowFailing.length > 0 ? await rerun('head') : after;
  const baseAgain = nowPassing.length > 0 ? await rerun('base') : before;
  const flaky = new Set([
    ...nowFailing.filter((name) => headAgain.get(name)?.outcome === 'passed'),
    ...nowPassing.filter((name) => baseAgain.get(name)?.outcome === 'passed'),
    ...namesWhere(after, ({ outcome, cases }) => outcome === 'passed' && cases.some((testCase) => testCase.flaky)),
  ]);
  const isNowFailing = new Set(nowFailing);
  return {
    newly_failing: nowFailing
      .filter((name) => !flaky.has(name))
      .map((name) => ({ name, message: failures(name)[0]?.message ?? '' })),
    already_failing: namesWhere(after, ({ outcome }, name) => outcome === 'failed' && !isNowFailing.has(name)),
    fixed: nowPassing.filter((name) => !flaky.has(name)),
    added: namesWhere(
      after,
      ({ outcome, cases }, name) => !before.has(name) && outcome !== 'skipped' && !cases[0].loadFailure,
    ),
    did_not_run: namesWhere(after, ({ outcome }, name) => outcome === 'skipped' && !before.has(name)),
    vanished: namesWhere(before, ({ cases }, name) => !after.has(name) && !cases[0].loadFailure),
    newly_skipped: namesWhere(
      after,
      (test, name) =>
        before.has(name) &&
        casesWithOutcome(test, 'skipped').length > casesWithOutcome(before.get(name), 'skipped').length,
    ),
    flaky: [...flaky].toSorted(),
  };
}

/** Maps the new name to the old one, for each test whose file or class was renamed. */
function movedTests(before: Tests, after: Tests): Map<string, string> {
  const gone = new Map(
    [...before].filter(([name]) => !after.has(name)).map(([name, { cases }]) => [cases[0].name, name]),
  );
  return new Map(
    [...after].flatMap(([name, { cases }]) => {
      const old = before.has(name) ? undefined : gone.get(cases[0].name);
      return old === undefined ? [] : [[name, old] as const];
    }),
  );
}

/** Suites that ran on base and have no test left on head, even under another suite's name. */
export function vanishedSuites(before: Tests, after: Tests): string[] {
  const moved = new Set(movedTests(before, after).values());
  const left = [...after.values(), ...[...before].filter(([name]) => moved.has(name)).map(([, test]) => test)];
  const surviving = new Set(left.map(({ cases }) => suiteOf(cases[0])));
  const ran = [...before.values()].filter(({ outcome, cases }) => outcome !== 'skipped' && !cases[0].loadFailure);
  return [...new Set(ran.map(({ cases }) => suiteOf(cases[0])))].filter((suite) => !surviving.has(suite)).toSorted();
}
