import type { FileDiff } from '../../core/diff/parse.js';
import { readReport } from '../../core/formats/read.js';
import type { Report } from '../../core/formats/report.js';
import { reportMatcher } from '../../core/formats/paths.js';
import { CHECK_NAMES, type CheckName } from '../../core/result/checks.js';
import type { Settings } from '../../core/settings/settings.js';
import { remedyFromOutput } from '../../core/stacks/missing.js';
import { count, failureLines } from '../../core/text/clip.js';
import type { ExistingReports } from '../../adapters/workspace/reports.js';
import type { ReportFile, Run, Runner } from '../../adapters/workspace/runner.js';
import type { Tree } from '../../adapters/workspace/tree.js';

const REPORT_KINDS = { test: 'tests', lint: 'lint', coverage: 'coverage' } as const;
type ReportOf<Name extends CheckName> = Extract<Report, { kind: (typeof REPORT_KINDS)[Name] }>;

/** A report with its path in the repository. */
export type ReportWithPath<R extends Report> = R & { path: string };

/** The result of running one check on one tree. */
export interface CheckRun<R extends Report = Report> {
  command: string | null;
  /** Null when no command ran to its end. */
  exitCode: number | null;
  /** The command was stopped by its time limit, or by the limit that `overran` names. */
  timedOut: boolean;
  overran?: string | undefined;
  output: string;
  root: string;
  modified: string[];
  /** Empty when none is configured, or when there is a `problem`. */
  reports: ReportWithPath<R>[];
  /** Why the check has no result here, and what to do. */
  problem: string | null;
  /** The problem is only that this code may not run here. */
  notAllowed?: true;
}

/** Runs a check on a tree. Results are cached; `again` asks for the one retry that detects a flaky failure. */
export type RunCheck<R extends Report = Report> = (tree: Tree, again?: 'again') => Promise<CheckRun<R>>;

const EMPTY_RUN = { command: null, exitCode: null, timedOut: false, output: '', root: '', modified: [], reports: [] };

const keyOf = (command: string | undefined, tree: Tree, again?: 'again') => JSON.stringify([tree.id, command, again]);

export function openCheckRuns(settings: Settings, runner: Runner, existing: ExistingReports | null) {
  const runs = new Map<string, Promise<Run>>();
  // Reports in the checkout describe the change under review. They never apply to base or to a patch.
  let reviewed: { id: string; files: FileDiff[] } | undefined;
  // A test command often measures coverage as well.
  const commandOf = (name: CheckName) =>
    settings[`${name}-command`] ?? (name === 'coverage' ? settings['test-command'] : undefined);

  function run(command: string, tree: Tree, again?: 'again'): Promise<Run> {
    const key = keyOf(command, tree, again);
    // If several checks share a command, one check's `!` globs must not hide another's reports. They are then applied
    // afterwards.
    const reports = CHECK_NAMES.filter((name) => commandOf(name) === command).map((name) => settings[`${name}-report`]);
    const isShared = (glob: string) =>
      !glob.startsWith('!') || reports.filter((globs) => globs.length > 0).length === 1;
    const result = runs.get(key) ?? runner.run({ tree, command, reports: reports.flat().filter(isShared) });
    runs.set(key, result);
    return result;
  }

  async function fromCommand<Name extends CheckName>(
    name: Name,
    command: string,
    tree: Tree,
    again?: 'again',
  ): Promise<CheckRun<ReportOf<Name>>> {
    const result = await run(command, tree, again);
    if (result.kind === 'not-run') {
      // Head's output has its own field. For any other tree, keep the output in the message.
      const [problem = '', ...lines] = tree.id === reviewed?.id ? result.cause.split('\n') : [result.cause];
      return {
        ...EMPTY_RUN,
        command,
        problem,
        output: lines.join('\n'),
        ...(result.notAllowed && { notAllowed: true }),
      };
    }
    if (result.kind === 'timed-out') {
      const problem =
        result.overran ??
        `The command took over ${count(settings['command-timeout'], 'second')}. Look for a hang, or raise command-timeout.`;
      return { ...EMPTY_RUN, command, timedOut: true, overran: result.overran, output: result.output, problem };
    }
    const { exitCode, output, root, modified } = result;
    const globs = settings[`${name}-report`];
    const matches = reportMatcher(globs, settings['working-directory']);
    const files = result.reports.filter(({ path }) => matches(path));
    const crashed = exitCode !== 0 && failureLines(output, output.length + 1) !== '';
    const missing = `The command exited with ${exitCode} and wrote nothing that matches ${globs.join(', ')}. ${remedyFromOutput(output) ?? (crashed ? 'It stopped with an error first. Read its output.' : `Read its output, and check ${name}-report.`)}`;
    const read = globs.length > 0 && files.length === 0 ? { problem: missing } : parseReports(name, files);
    return { ...EMPTY_RUN, command, exitCode, output, root, modified, ...read };
  }

  async function fromCheckout<Name extends CheckName>(name: Name, tree: Tree): Promise<CheckRun<ReportOf<Name>>> {
    if (!existing)
      return {
        ...EMPTY_RUN,
        problem: `This run has no checkout to read ${name}-report from: the Action uses one only on pull_request. Set ${name}-command to measure without it.`,
      };
    if (tree.id !== reviewed?.id)
      return {
        ...EMPTY_RUN,
        problem: `An existing report covers the head only. Set ${name}-command to measure other code.`,
      };
    const globs = settings[`${name}-report`];
    const files = await existing.read(reportMatcher(globs, settings['working-directory']), reviewed.files);
    if ('cause' in files) return { ...EMPTY_RUN, problem: files.cause };
    if (files.length === 0)
      return {
        ...EMPTY_RUN,
        problem: `No file matches ${globs.join(', ')}. Write or download the report first, or set ${name}-command.`,
      };
    return { ...EMPTY_RUN, root: existing.root, ...parseReports(name, files) };
  }

  return {
    /** The first change that is compared is the one under review. */
    setReviewedChange(head: Tree, files: FileDiff[]): void {
      reviewed ??= { id: head.id, files };
    },
    /** Why the machine interrupted a run of this check on one of `trees`, if it did. Starts no run. */
    async interruption(name: CheckName, trees: Tree[]): Promise<string | undefined> {
      const keys = trees.flatMap((tree) => [keyOf(commandOf(name), tree), keyOf(commandOf(name), tree, 'again')]);
      const results = await Promise.all(keys.flatMap((key) => runs.get(key) ?? []));
      return results.flatMap((result) => (result.kind === 'not-run' && result.interrupted ? [result.cause] : []))[0];
    },
    runnerFor<Name extends CheckName>(name: Name): RunCheck<ReportOf<Name>> {
      return async (tree, again) => {
        const command = commandOf(name);
        if (command === undefined) return fromCheckout(name, tree);
        const checkRun = await fromCommand(name, command, tree, again);
        if (checkRun.problem === null || settings[`${name}-command`]) return checkRun;
        const found = await fromCheckout(name, tree);
        return found.problem === null ? found : checkRun;
      };
    },
  };
}

function parseReports<Name extends CheckName>(
  name: Name,
  files: ReportFile[],
): { reports?: ReportWithPath<ReportOf<Name>>[]; problem: string | null } {
  const isWanted = (report: Report): report is ReportOf<Name> => report.kind === REPORT_KINDS[name];
  const reports: ReportWithPath<ReportOf<Name>>[] = [];
  for (const { path, text } of files) {
    const report = readReport(text);
    if (report.kind === 'unreadable') return { problem: `Cannot read ${path}. ${report.cause}` };
    const { format } = report;
    if (!isWanted(report))
      return { problem: `${path} is in the ${format} format, which is not a ${name} report. Correct ${name}-report.` };
    reports.push({ ...report, path });
  }
  return { reports, problem: null };
}
