import { MAX_MESSAGE_LENGTH } from '../../core/formats/limits.js';
import { type TestCase, countOutcomes, countLines } from '../../core/formats/report.js';
import { commandFailed } from '../../stages/measure/comparison.js';
import { hitsByPath } from '../../stages/measure/line-hits.js';
import { projectSettings, projectRunner } from '../../stages/measure/projects.js';
import { remedyFromOutput } from '../../core/stacks/missing.js';
import { openCheckRuns } from '../../stages/measure/runs.js';
import { casesOf, type SuiteRun } from '../../stages/measure/test-cases.js';
import { resolveSettings } from '../../core/settings/resolve.js';
import type { Settings } from '../../core/settings/settings.js';
import type { Commands } from '../../core/stacks/stack.js';
import { failureLines, count, clipEnd } from '../../core/text/clip.js';
import type { Runner } from '../../adapters/workspace/runner.js';
import type { Tree } from '../../adapters/workspace/tree.js';
import { type DiscoveredProject, projectEntry } from './discover.js';

const MAX_FAILURES = 200_000;
const SHOWN_CAUSE = 1200;

/** The result of trying a project's commands once. */
export interface VerifyResult {
  /** `named`: tests passed and were reported by name. `exit-code`: the command passed, which says less. */
  level: 'named' | 'exit-code' | 'failed';
  summary: string;
  /** The output of the command that failed. */
  output: string;
  /** The commands, without the checks that did not work. */
  settings: Commands;
  passing: TestCase[];
  /** All that the failed tests and the command printed; empty if nothing failed. */
  failures: string;
  /** False if the command fails although no test does. */
  isTrusted: boolean;
  installFailed: boolean;
  timedOut: boolean;
}

export interface VerifyOptions {
  tree: Tree;
  settings: Settings;
  runner: Runner;
  progress: (message: string) => void;
}

function openRuns(found: DiscoveredProject, { tree, settings, runner }: VerifyOptions) {
  const [project = { 'working-directory': '.' }] = resolveSettings({ projects: [projectEntry(found)] }).projects ?? [];
  const runs = openCheckRuns(projectSettings(project, settings), projectRunner(project, runner), null);
  runs.setReviewedChange(tree, []);
  return runs;
}

export const whereIs = ({ directory }: DiscoveredProject) => (directory === '.' ? '' : ` in ${directory}`);

function without(name: 'lint' | 'coverage', commands: Commands): Commands {
  return Object.fromEntries(Object.entries(commands).filter(([key]) => !key.startsWith(`${name}-`)));
}

/** Tries the tests and their coverage. */
export async function verify(found: DiscoveredProject, verifying: VerifyOptions): Promise<VerifyResult> {
  const { tree, progress } = verifying;
  const runs = openRuns(found, verifying);
  const commands = found.settings;
  progress(`Installing and running the tests${whereIs(found)}: ${commands['test-command']?.split('\n').at(-1)}`);
  const tests = await runs.runnerFor('test')(tree);
  const cases = casesOf(tests);
  const passing = cases.filter(({ outcome }) => outcome === 'passed');
  const problem = tests.problem ?? whyNoTestPassed(tests, cases);
  const failing = countOutcomes(cases).failed;
  const messages = cases.flatMap(({ outcome, message }) => (outcome === 'failed' ? message : []));
  const result = {
    settings: commands,
    passing,
    failures: problem || failing > 0 ? [...new Set(messages), tests.output].join('\n').slice(-MAX_FAILURES) : '',
    isTrusted: failing > 0 || !commandFailed(tests),
    installFailed: problem?.startsWith('setup-command') ?? false,
    timedOut: tests.timedOut,
  };
  if (problem) {
    const packages = found.ci?.systemPackages ?? [];
    const byCi = packages.length > 0 ? ` Its CI installs these system packages first: ${packages.join(' ')}.` : '';
    const hasSubmodules = (await tree.paths()).includes('.gitmodules');
    const hint = hasSubmodules ? ' If it needs a submodule, fetch that in setup-command: a scratch copy has none.' : '';
    const output = failureLines(result.failures, SHOWN_CAUSE) || tests.output;
    return { ...result, level: 'failed', summary: problem + byCi + hint, output };
  }

  const notes = cases.length === 0 ? ['the tests pass, by exit code alone'] : [count(cases.length, 'test')];
  if (failing > 0) notes.push(`${failing} already failing`);
  if (failing === 0 && commandFailed(tests))
    notes.push(`but the command exits with ${tests.exitCode}, so measure will not trust it`);

  const passed = { ...result, level: cases.length > 0 ? 'named' : 'exit-code', output: '' } as const;
  if (!commands['coverage-report']) return { ...passed, summary: `${notes.join(', ')}.` };
  const run = await runs.runnerFor('coverage')(tree);
  const { linesFound } = countLines((await hitsByPath(run, tree, found.directory)).values());
  const fault = run.problem ?? (linesFound > 0 ? null : 'Its report has no line of any tracked file.');
  return fault === null
    ? { ...passed, summary: `${notes.join(', ')}, coverage read.` }
    : {
        ...passed,
        settings: without('coverage', commands),
        summary: `${notes.join(', ')}. Coverage is left out. ${fault}`,
      };
}

/** Tries the linter of commands whose tests ran, and leaves it out if it does not work. */
export async function verifyLint(
  found: DiscoveredProject,
  { settings, summary }: VerifyResult,
  verifying: VerifyOptions,
): Promise<Pick<VerifyResult, 'settings' | 'summary'>> {
  const command = settings['lint-command'];
  if (!command) return { settings, summary };
  verifying.progress(`Running the linter${whereIs(found)}: ${command}`);
  const run = await openRuns({ ...found, settings }, verifying).runnerFor('lint')(verifying.tree);
  const findings = run.reports.flatMap((report) => report.findings).length;
  const fault = run.problem ?? (findings === 0 && commandFailed(run) ? `${command} fails already.` : null);
  if (fault !== null) return { settings: without('lint', settings), summary: `${summary} Lint is left out. ${fault}` };
  return { settings, summary: `${summary} ${findings > 0 ? count(findings, 'lint finding') : 'Lint is clean'}.` };
}

function whyNoTestPassed(run: SuiteRun, cases: TestCase[]): string | null {
  if (run.reports.length === 0 ? !commandFailed(run) : cases.some(({ outcome }) => outcome === 'passed')) return null;
  const failure = cases.find(({ outcome }) => outcome === 'failed');
  const remedy =
    remedyFromOutput(`${failure?.message}\n${run.output}`) ??
    (failure ? `The first failure: ${firstFailureLine(failure.message)}` : '');
  const what =
    run.reports.length === 0 ? `The tests exited with ${run.exitCode}.` : failure ? 'No test passed.' : 'No test ran.';
  return `${what} ${remedy}`.trim();
}

function firstFailureLine(message: string): string {
  const [line = ''] = (failureLines(message, MAX_MESSAGE_LENGTH) || message).split('\n');
  return `${clipEnd(line.replace(/^E {3}/, '').trim(), 300)}.`;
}
