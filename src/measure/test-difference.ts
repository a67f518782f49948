import type { TestCheck } from '../result/checks.js';
import { casesThat, namesWhere, suiteOf, type Tests } from './test-cases.js';

export type TestDifference = Pick<
  TestCheck,
  'newly_failing' | 'already_failing' | 'fixed' | 'added' | 'vanished' | 'newly_skipped' | 'flaky'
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
  before: Tests,
  after: Tests,
  rerun: (side: 'base' | 'head') => Promise<Tests>,
): Promise<TestDifference> {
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
    added: namesWhere(after, ({ cases }, name) => !before.has(name) && !cases[0].loadFailure),
    vanished: namesWhere(before, ({ cases }, name) => !after.has(name) && !cases[0].loadFailure),
    newly_skipped: namesWhere(
      after,
      (test, name) =>
        before.has(name) && casesThat(test, 'skipped').length > casesThat(before.get(name), 'skipped').length,
    ),
    flaky: [...flaky].toSorted(),
  };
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
