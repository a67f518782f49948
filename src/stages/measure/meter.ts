import type { FileDiff } from '../../core/diff/parse.js';
import type { TestCase } from '../../core/formats/report.js';
import { CHECK_NAMES, type Check, type CheckName, type Checks } from '../../core/result/checks.js';
import type { Project, Settings } from '../../core/settings/settings.js';
import { isKind } from '../../core/stacks/file-kind.js';
import { prefixOf } from '../../core/stacks/folder.js';
import type { ExistingReports } from '../../adapters/workspace/reports.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { type BaseRuns, onceOnBase } from './base-runs.js';
import { type Comparison, isBroken, commandFailed, notMeasured } from './comparison.js';
import { compareCoverage } from './coverage.js';
import { compareLint } from './lint.js';
import { mergeParts, type Part } from './merge.js';
import { settingsOf, runnerOf, projectsOf, mayTest, touchedProjects } from './projects.js';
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
  /** `onBase` spares runs on the base, here and in later comparisons, and takes in those that are made. */
  compare(base: Tree, head: Tree, onBase?: BaseRuns): Promise<Checks>;
  tests(tree: Tree): Promise<TestRun>;
}

/** Null when no check is configured. */
export function openMeter(settings: Settings, runner: Runner, existing: ExistingReports | null): Meter | null {
  const projects = settings.projects ?? [];
  // Beside projects, a flat minimum is their default rather than a check of its own.
  const isForProjects =
    settings['coverage-report'].length === 0 && projects.some((project) => project['coverage-report']?.length);
  const flat = openPart('', isForProjects ? { ...settings, 'min-coverage': undefined } : settings, runner, existing);
  const parts = new Map(
    projects.map((project) => {
      const label = prefixOf(project).slice(0, -1);
      return [project, openPart(label, settingsOf(project, settings), runnerOf(project, runner), existing)];
    }),
  );
  if (![flat, ...parts.values()].some(({ configured }) => configured.length > 0)) return null;
  // Whatever the change under review touches stays in view for every patch on top of it.
  let reviewed: Project[] | undefined;
  let baseRuns: BaseRuns = {};

  /** A changed file is covered by the project that holds it. */
  function isOwn(path: string, project: Project): boolean {
    const owners = projectsOf(path, projects);
    const testers = owners.filter((owner) => mayTest(owner, path));
    return (testers.length > 0 ? testers : owners).includes(project);
  }

  return {
    async compare(base, head, onBase) {
      // Against itself, the base has to be run.
      if (onBase && base.id !== head.id) baseRuns = onBase;
      const change = { base, head, files: await head.diffFrom(base) };
      const touched = await touchedProjects(change, projects);
      reviewed ??= touched;
      const results = [await flat.compare(change, change.files, baseRuns)];
      for (const [project, part] of parts) {
        const own = change.files.filter(({ path }) => isOwn(path, project));
        if (touched.includes(project) || reviewed.includes(project))
          results.push(await part.compare(change, own, baseRuns));
      }
      return mergeParts(results);
    },

    async tests(tree) {
      const active = [flat, ...(reviewed ?? projects).flatMap((project) => parts.get(project) ?? [])];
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

/** The checks of one project, or of the flat settings. */
function openPart(label: string, settings: Settings, runner: Runner, existing: ExistingReports | null) {
  const configured = CHECK_NAMES.filter(
    (name) =>
      settings[`${name}-command`] !== undefined ||
      settings[`${name}-report`].length > 0 ||
      (name === 'coverage' && settings['min-coverage'] !== undefined),
  );
  const runs = openRuns(settings, runner, existing);

  /** Withdraws a pass that cannot be trusted, and records why a check was not measured. */
  async function qualify(name: CheckName, check: Check, change: Comparison): Promise<Partial<Check>> {
    if (check.status === 'failed') return {};
    const interruption = check.command && (await runs.interruption(name, [change.head, change.base]));
    if (interruption) return notMeasured(interruption);
    if (check.status === 'not-measured') {
      const observe = runs.observer(name);
      if ((await observe(change.head)).notAllowed) return { not_allowed: true };
      return (await isBroken(change, observe)) ? { broken: true } : {};
    }
    const lock = change.files.find(({ path }) => isKind(path, 'lock') && !HAS_VERSIONED_CACHE.test(path));
    if (check.status !== 'already-failing' || !lock || settings['setup-command']) return {};
    return notMeasured(
      `${check.summary}. The change edits ${lock.path}, and base ran with the same installed packages, so these failures may be new. Set setup-command.`,
    );
  }

  return {
    configured,

    async compare(change: Comparison, own: FileDiff[], baseRuns: BaseRuns): Promise<Part> {
      const observer = <Name extends 'test' | 'lint'>(name: Name) =>
        onceOnBase(runs.observer(name), change.base, [label, name], baseRuns);
      runs.review(change.head, change.files);
      const part = {
        label,
        test: configured.includes('test') ? await compareTests(change, observer('test')) : null,
        lint: configured.includes('lint')
          ? await compareLint(change, observer('lint'), settings['working-directory'], existing)
          : null,
        coverage: configured.includes('coverage')
          ? await compareCoverage({ ...change, files: own }, runs.observer('coverage'), settings, existing)
          : null,
      };
      for (const name of CHECK_NAMES) {
        const check = part[name];
        if (check) Object.assign(check, await qualify(name, check, change));
      }
      return part;
    },

    async tests(tree: Tree): Promise<TestRun> {
      const observed = await runs.observer('test')(tree);
      const { problem, output, modified } = observed;
      if (problem !== null) return { kind: 'not-measured', cause: problem };
      const labelled = (test: TestCase) => (label ? { ...test, suite: [label, ...test.suite] } : test);
      const cases = observed.reports.length > 0 ? casesOf(observed).map(labelled) : null;
      const outcomes = new Set(cases?.map(({ outcome }) => outcome) ?? ['passed']);
      const passed =
        !commandFailed(observed) && !wasAborted(observed) && outcomes.has('passed') && !outcomes.has('failed');
      return { kind: 'measured', passed, cases, output, modified };
    },
  };
}
