import type { Outcome, TestCase, TestReport } from '../formats/report.js';
import type { Observation } from './runs.js';

/** The cases that share one name. Any failure wins. */
export interface Test {
  outcome: Outcome;
  cases: [TestCase, ...TestCase[]];
}
export type Tests = Map<string, Test>;

export function testName({ suite, className, name }: TestCase): string {
  // Runners repeat the file or the class as the suite's name.
  return [...new Set([...suite, className].filter((part) => part !== '' && part !== name)), name].join(' > ');
}

/** Without the scratch copy's path, which some runners put into names and which differs from tree to tree. */
export function casesOf({ reports, root }: Observation<TestReport>): TestCase[] {
  const local = (text: string) => text.replaceAll(`${root}/`, '');
  return reports
    .flatMap((report) => report.cases)
    .map((test) => ({
      ...test,
      suite: test.suite.map(local),
      className: local(test.className),
      name: local(test.name),
      file: test.file && local(test.file),
      message: local(test.message),
    }));
}

export function testsOf(observation: Observation<TestReport>): Tests {
  const tests: Tests = new Map();
  for (const testCase of casesOf(observation)) {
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

export function casesThat(test: Test | undefined, outcome: Outcome): TestCase[] {
  return test?.cases.filter((testCase) => testCase.outcome === outcome) ?? [];
}

export function namesWhere(tests: Tests, wanted: (test: Test, name: string) => boolean): string[] {
  return [...tests]
    .filter(([name, test]) => wanted(test, name))
    .map(([name]) => name)
    .toSorted();
}

/** The file, class or package of a test. Some runners make the class name up from the test's own. */
export function suiteOf({ suite, className, name }: TestCase): string {
  const isMadeUp = className.trim().endsWith(name.trim());
  return [...new Set([...suite, isMadeUp ? '' : className].filter(Boolean))].join(' > ');
}
