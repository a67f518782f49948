import type { TestCase } from '../formats/report.js';
import { CHECK_NAMES, type CheckName, type Checks } from '../result/checks.js';
import type { Settings } from '../settings/settings.js';
import type { ExistingReports } from '../workspace/reports.js';
import type { Runner } from '../workspace/runner.js';
import type { Tree } from '../workspace/tree.js';
import { isBroken, commandFailed } from './comparison.js';
import { compareCoverage } from './coverage.js';
import { compareLint } from './lint.js';
import { openRuns } from './runs.js';
import { casesOf } from './test-cases.js';
import { compareTests, wasAborted } from './tests.js';

export { testName } from './test-cases.js';

export type TestRun =
  | {
      kind: 'measured';
      passed: boolean;
      /** Null when there is only an exit code. */
      cases: TestCase[] | null;
      output: string;
      /** Tracked files that the run changed. */
      modified: string[];
    }
  | { kind: 'not-measured'; cause: string };

/** Runs the project's own checks. No command runs twice on one tree, but to tell a flake. */
export interface Meter {
  compare(base: Tree, head: Tree): Promise<Checks>;
  tests(tree: Tree): Promise<TestRun>;
}

/** Null when no check is configured. */
export function openMeter(settings: Settings, runner: Runner, existing: ExistingReports | null): Meter | null {
  const isConfigured = (name: CheckName) =>
    settings[`${name}-command`] !== undefined ||
    settings[`${name}-report`].length > 0 ||
    (name === 'coverage' && settings['min-coverage'] !== undefined);
  if (!CHECK_NAMES.some(isConfigured)) return null;
  const runs = openRuns(settings, runner, existing);

  return {
    async compare(base, head) {
      const change = { base, head, files: await head.diffFrom(base) };
      runs.review(head, change.files);
      const checks: Checks = {
        test: isConfigured('test') ? await compareTests(change, runs.observer('test')) : null,
        lint: isConfigured('lint')
          ? await compareLint(change, runs.observer('lint'), settings['working-directory'], existing)
          : null,
        coverage: isConfigured('coverage')
          ? await compareCoverage(change, runs.observer('coverage'), settings, existing)
          : null,
      };
      for (const name of CHECK_NAMES) {
        const check = checks[name];
        if (check?.status === 'not-measured' && (await isBroken(change, runs.observer(name)))) check.broken = true;
      }
      return checks;
    },

    async tests(tree) {
      if (!isConfigured('test')) return { kind: 'not-measured', cause: 'No tests are configured. Set test-command.' };
      const observed = await runs.observer('test')(tree);
      const { problem, output, modified } = observed;
      if (problem !== null) return { kind: 'not-measured', cause: problem };
      const cases = observed.reports.length > 0 ? casesOf(observed) : null;
      const outcomes = new Set(cases?.map(({ outcome }) => outcome) ?? ['passed']);
      const passed =
        !commandFailed(observed) && !wasAborted(observed) && outcomes.has('passed') && !outcomes.has('failed');
      return { kind: 'measured', passed, cases, output, modified };
    },
  };
}
