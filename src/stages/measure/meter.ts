import type { FileDiff } from '../../core/diff/parse.js';
import type { TestCase } from '../../core/formats/report.js';
import { CHECK_NAMES, type Check, type CheckName, type Checks } from '../../core/result/checks.js';
import type { Project, Settings } from '../../core/settings/settings.js';
import { isKind } from '../../core/stacks/file-kind.js';
import { workingDirectoryPrefix } from '../../core/stacks/folder.js';
import type { ExistingReports } from '../../adapters/workspace/reports.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { allowForAbsentFiles } from './absent-files.js';
import { type BaseRuns, withBaseCache } from './base-runs.js';
import { type Comparison, isBrokenByChange, commandFailed, notMeasured } from './comparison.js';
import { compareCoverage, withoutFigures } from './coverage.js';
import { compareLint } from './lint.js';
import { mergeProjectChecks, type ProjectChecks } from './merge.js';
import { projectSettings, projectRunner, projectsContaining, canTestFile, touchedProjects } from './projects.js';
import { openCheckRuns } from './runs.js';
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

/** Runs the project's own checks. A command runs once per tree, plus one retry to detect flaky tests. */
export interface Meter {
  /** `onBase` is a cache of runs on the base. This and later comparisons read it and add to it. */
  compare(base: Tree, head: Tree, onBase?: BaseRuns): Promise<Checks>;
  tests(tree: Tree): Promise<TestRun>;
}

/** Null when no check is configured. */
export function openMeter(settings: Settings, runner: Runner, existing: ExistingReports | null): Meter | null {
  const projects = settings.projects ?? [];
  // With `projects`, a top-level `min-coverage` is their default, and not a separate check.
  const isOnlyDefaultMinimum =
    settings['coverage-report'].length === 0 && projects.some((project) => project['coverage-report']?.length);
  const topLevel = openProjectChecks(
    '',
    isOnlyDefaultMinimum ? { ...settings, 'min-coverage': undefined } : settings,
    runner,
    existing,
  );
  const parts = new Map(
    projects.map((project) => {
      const label = workingDirectoryPrefix(project).slice(0, -1);
      return [
        project,
        openProjectChecks(label, projectSettings(project, settings), projectRunner(project, runner), existing),
      ];
    }),
  );
  if (![topLevel, ...parts.values()].some(({ configured }) => configured.length > 0)) return null;
  // The projects that the change under review touches. They also run for every patch on top of it.
  let reviewedProjects: Project[] | undefined;
  let baseRuns: BaseRuns = {};

  /** Whether `project` is responsible for the coverage of a changed file. */
  function ownsFile(path: string, project: Project): boolean {
    const owners = projectsContaining(path, projects);
    const testers = owners.filter((owner) => canTestFile(owner, path));
    return (testers.length > 0 ? testers : owners).includes(project);
  }

  return {
    async compare(base, head, onBase) {
      // Do not use the cache if head equals base, because head must really run.
      if (onBase && base.id !== head.id) baseRuns = onBase;
      const change = { base, head, files: await head.diffFrom(base) };
      const touched = await touchedProjects(change, projects);
      reviewedProjects ??= touched;
      const results = [await topLevel.compare(change, change.files, baseRuns)];
      for (const [project, part] of parts) {
        const own = change.files.filter(({ path }) => ownsFile(path, project));
        if (touched.includes(project) || reviewedProjects.includes(project))
          results.push(await part.compare(change, own, baseRuns));
      }
      return mergeProjectChecks(results);
    },

    async tests(tree) {
      const active = [topLevel, ...(reviewedProjects ?? projects).flatMap((project) => parts.get(project) ?? [])];
      const runs: Extract<TestRun, { kind: 'measured' }>[] = [];
      for (const part of active.filter(({ configured }) => configured.includes('test'))) {
        const run = await part.tests(tree);
        if (run.kind === 'not-measured') return run;
        runs.push(run);
      }
      if (runs.length === 0) return { kind: 'not-measured', cause: 'No tests are configured. Set test-command.' };
      return {
        kind: 'measured',
        passed: runs.every(({ passed }) => passed),
        cases: runs.every(({ cases }) => cases === null) ? null : runs.flatMap(({ cases }) => cases ?? []),
        output: runs.map(({ output }) => output).join('\n\n'),
        modified: [...new Set(runs.flatMap(({ modified }) => modified))],
      };
    },
  };
}

/** These tools keep every version of a package side by side, so base and head each get their own. */
const HAS_VERSIONED_CACHE = /(?:^|\/)(?:go\.(?:work\.)?sum|Cargo\.lock|gradle\.lockfile)$/;

/** The checks of one project, or of the top-level settings. */
function openProjectChecks(label: string, settings: Settings, runner: Runner, existing: ExistingReports | null) {
  const configured = CHECK_NAMES.filter(
    (name) =>
      settings[`${name}-command`] !== undefined ||
      settings[`${name}-report`].length > 0 ||
      (name === 'coverage' && settings['min-coverage'] !== undefined),
  );
  const runs = openCheckRuns(settings, runner, existing);

  /** Withdraws a pass that cannot be trusted, and records why a check was not measured. */
  async function qualify(name: CheckName, check: Check, change: Comparison): Promise<Partial<Check>> {
    if (check.status === 'failed') return {};
    const interruption = check.command && (await runs.interruption(name, [change.head, change.base]));
    if (interruption) return notMeasured(interruption);
    if (check.status === 'not-measured') {
      const runCheck = runs.runnerFor(name);
      if ((await runCheck(change.head)).notAllowed) return { not_allowed: true };
      return (await isBrokenByChange(change, runCheck)) ? { broken: true } : {};
    }
    const lock = change.files.find(({ path }) => isKind(path, 'lock') && !HAS_VERSIONED_CACHE.test(path));
    if (check.status !== 'already-failing' || !lock || settings['setup-command']) return {};
    return notMeasured(
      `${check.summary}. The change edits ${lock.path}, and base ran with the same installed packages, so these failures may be new. Set setup-command.`,
    );
  }

  return {
    configured,

    async compare(change: Comparison, own: FileDiff[], baseRuns: BaseRuns): Promise<ProjectChecks> {
      // Two projects can share a folder, so the command is part of the key.
      const runnerFor = <Name extends 'test' | 'lint'>(name: Name) =>
        withBaseCache(runs.runnerFor(name), change.base, [label, name, settings[`${name}-command`]], baseRuns);
      runs.setReviewedChange(change.head, change.files);
      const part = {
        label,
        test: configured.includes('test') ? await compareTests(change, runnerFor('test')) : null,
        lint: configured.includes('lint')
          ? await compareLint(change, runnerFor('lint'), settings['working-directory'], existing)
          : null,
        coverage: configured.includes('coverage')
          ? await compareCoverage({ ...change, files: own }, runs.runnerFor('coverage'), settings, existing)
          : null,
      };
      for (const name of CHECK_NAMES) {
        const check = part[name];
        if (check) Object.assign(check, await qualify(name, check, change));
      }
      const { test, coverage } = part;
      const absent = test ? await allowForAbsentFiles(test, change, settings['setup-command'] ?? '') : {};
      if (test) Object.assign(test, absent);
      const nonePassed = test?.totals?.passed === 0 && test.totals.failed > 0;
      const bothFailed = test?.status === 'failed' && coverage?.status === 'failed';
      if (coverage?.basis === 'report' && !bothFailed && (nonePassed || absent.status)) {
        const why = nonePassed ? 'No test passed' : 'The tests were not measured';
        part.coverage = withoutFigures(
          coverage,
          `${why}, so the coverage report says nothing. Read their result first.`,
        );
      }
      return part;
    },

    async tests(tree: Tree): Promise<TestRun> {
      const checkRun = await runs.runnerFor('test')(tree);
      const { problem, output, modified } = checkRun;
      if (problem !== null) return { kind: 'not-measured', cause: problem };
      const labelled = (test: TestCase) => (label ? { ...test, suite: [label, ...test.suite] } : test);
      const cases = checkRun.reports.length > 0 ? casesOf(checkRun).map(labelled) : null;
      const outcomes = new Set(cases?.map(({ outcome }) => outcome) ?? ['passed']);
      const passed =
        !commandFailed(checkRun) && !wasAborted(checkRun) && outcomes.has('passed') && !outcomes.has('failed');
      return { kind: 'measured', passed, cases, output, modified };
    },
  };
}
