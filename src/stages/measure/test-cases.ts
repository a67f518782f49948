import type { TestCase, TestReport, TestStatus } from '../../core/formats/report.js';
import type { TestCheck } from '../../core/result/checks.js';
import type { CheckRun } from './runs.js';

/** The cases that share one name. Any failure wins. */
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
  /** Names that base shows to belong to several tests, so that a repeat is no rerun. */
  namesakes?: ReadonlySet<string>;
}

// An object's default text holds its address: `Object@1b6d3586`, `Foo$$Lambda$14/0x0008`, `<Foo at 0x7f3a9c>`.
const ADDRESS =
  /(?<=[A-Z;$][\w$]{0,100}@)[\da-f]{4,8}(?![\w.])|(?<=\$\$Lambda)[$/][\w/]+|(?<= at )0x[\da-f]{6,16}\b|\b0xc0[\da-f]{8}\b/g;

/** Without what differs from run to run: the scratch copy's path, addresses, and the failed tries of a test that then passed. */
export function casesOf(run: SuiteRun): TestCase[] {
  const local = (text: string) => text.replaceAll(`${run.root}/`, '');
  const cases = run.reports.map((report) =>
    report.cases.map((test) => ({
      ...test,
      suite: test.suite.map(local),
      className: local(test.className),
      name: local(test.name),
      file: test.file && local(test.file),
      message: local(test.message),
    })),
  );
  const lastTries = cases.flatMap((ofReport) => withoutRetries(ofReport, run.namesakes));
  // A runner that fails the command for them did not mean them as tries.
  const wereForgiven = !run.exitCode || lastTries.some(({ outcome }) => outcome === 'failed');
  return (wereForgiven ? lastTries : cases.flat()).map((test) => ({ ...test, name: test.name.replace(ADDRESS, '…') }));
}

/** Failures followed by one pass, all of one name, are the tries of a flaky test. */
function withoutRetries(cases: TestCase[], namesakes?: ReadonlySet<string>): TestCase[] {
  const retried = new Set<TestCase>();
  for (const [name, tries] of grouped(cases)) {
    const [last, ...earlier] = tries.cases.toReversed();
    const failedFirst = earlier.length > 0 && earlier.every(({ outcome }) => outcome === 'failed');
    if (last?.outcome !== 'passed' || !failedFirst || namesakes?.has(name)) continue;
    last.flaky = true;
    for (const attempt of earlier) retried.add(attempt);
  }
  return cases.filter((test) => !retried.has(test));
}

export function namesakesIn(run: SuiteRun): Set<string> {
  const isShared = (test: Test) => casesThat(test, 'passed').filter(({ flaky }) => !flaky).length > 1;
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

function casesThat(test: Test | undefined, outcome: TestStatus): TestCase[] {
  return test?.cases.filter((testCase) => testCase.outcome === outcome) ?? [];
}

export function namesWhere(tests: Tests, wanted: (test: Test, name: string) => boolean): string[] {
  return [...tests]
    .filter(([name, test]) => wanted(test, name))
    .map(([name]) => name)
    .toSorted();
}

/** The file, class or package of a test. Some runners make the class name up from the test's own. */
function suiteOf({ suite, className, name }: TestCase): string {
  const isMadeUp = className.trim().endsWith(name.trim());
  return [...new Set([...suite, isMadeUp ? '' : className].filter(Boolean))].join(' > ');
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

/** `rerun` runs the side on which a changed test failed once more. */
export async function testDifference(
  onBase: Tests,
  after: Tests,
  rerun: (side: 'base' | 'head') => Promise<Tests>,
): Promise<TestDifference> {
  const before = withTimesOf(after, onBase);
  const moved = movedTests(before, after);
  const earlier = (name: string) => before.get(moved.get(name) ?? name);
  const failures = (name: string) => casesThat(after.get(name), 'failed');
  const broken = namesWhere(after, (_, name) => failures(name).length > casesThat(earlier(name), 'failed').length);
  const mended = namesWhere(
    after,
    ({ outcome }, name) => outcome === 'passed' && before.get(name)?.outcome === 'failed',
  );

  const headAgain = broken.length > 0 ? await rerun('head') : after;
  const baseAgain = mended.length > 0 ? await rerun('base') : before;
  const flaky = new Set([
    ...broken.filter((name) => headAgain.get(name)?.outcome === 'passed'),
    ...mended.filter((name) => baseAgain.get(name)?.outcome === 'passed'),
    ...namesWhere(after, ({ outcome, cases }) => outcome === 'passed' && cases.some((testCase) => testCase.flaky)),
  ]);
  const isBroken = new Set(broken);
  return {
    newly_failing: broken
      .filter((name) => !flaky.has(name))
      .map((name) => ({ name, message: failures(name)[0]?.message ?? '' })),
    already_failing: namesWhere(after, ({ outcome }, name) => outcome === 'failed' && !isBroken.has(name)),
    fixed: mended.filter((name) => !flaky.has(name)),
    added: namesWhere(
      after,
      ({ outcome, cases }, name) => !before.has(name) && outcome !== 'skipped' && !cases[0].loadFailure,
    ),
    did_not_run: namesWhere(after, ({ outcome }, name) => outcome === 'skipped' && !before.has(name)),
    vanished: namesWhere(before, ({ cases }, name) => !after.has(name) && !cases[0].loadFailure),
    newly_skipped: namesWhere(
      after,
      (test, name) =>
        before.has(name) && casesThat(test, 'skipped').length > casesThat(before.get(name), 'skipped').length,
    ),
    flaky: [...flaky].toSorted(),
  };
}

// A reading of the clock, as `new Date()` or `Date.now()` puts in a name. A whole second is likelier a fixed date.
const CLOCK = /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d\.(?!0+(?!\d))\d{3,9}|\b[12]\d{9}(?!000)\d{3}\b/g;

/** The tests of `before`, each under its name in `after` where the two differ only in such a reading. */
function withTimesOf(after: Tests, before: Tests): Tests {
  const timeless = (name: string) => name.replace(CLOCK, '…');
  const added = new Map([...after.keys()].filter((name) => !before.has(name)).map((name) => [timeless(name), name]));
  const renamed = (name: string) => {
    const later = after.has(name) ? undefined : added.get(timeless(name));
    if (later !== undefined) added.delete(timeless(name));
    return later ?? name;
  };
  return new Map([...before].map(([name, test]) => [renamed(name), test]));
}

/** New name to old, for a test whose own name stayed while its file or class was renamed. */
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

/** Suites that ran on base and of which no test is left, under any suite's name. */
export function vanishedSuites(before: Tests, after: Tests): string[] {
  const moved = new Set(movedTests(before, after).values());
  const left = [...after.values(), ...[...before].filter(([name]) => moved.has(name)).map(([, test]) => test)];
  const surviving = new Set(left.map(({ cases }) => suiteOf(cases[0])));
  const ran = [...before.values()].filter(({ outcome, cases }) => outcome !== 'skipped' && !cases[0].loadFailure);
  return [...new Set(ran.map(({ cases }) => suiteOf(cases[0])))].filter((suite) => !surviving.has(suite)).toSorted();
}
