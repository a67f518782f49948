import { posix } from 'node:path';
import { addedLines, type FileDiff } from '../diff/parse.js';
import { indexTrackedFiles, resolveReportPath } from '../formats/paths.js';
import { countLines, type CoverageReport, type LineHits } from '../formats/report.js';
import type { CoverageCheck } from '../result/checks.js';
import type { Settings } from '../settings/settings.js';
import { isKind, isTestFile } from '../stacks/file-kind.js';
import type { ExistingReports } from '../workspace/reports.js';
import {
  commandFailed,
  type Comparison,
  evidenceOf,
  type Grade,
  headLines,
  judgeByExitCode,
  notMeasured,
  someOf,
  steadyRun,
  type ToHeadLine,
} from './comparison.js';
import type { CheckRun, Observe } from './runs.js';

export async function compareCoverage(
  change: Comparison,
  observe: Observe<CoverageReport>,
  settings: Settings,
  existing: ExistingReports | null,
): Promise<CoverageCheck> {
  const minimum = settings['min-coverage'] ?? null;
  const blank = { percent: null, minimum, total_percent: null, uncovered: [] };
  if (minimum !== null && settings['coverage-report'].length === 0) {
    return {
      ...notMeasured('min-coverage needs a report. Set coverage-report.'),
      command: null,
      exit_code: null,
      output: '',
      ...blank,
    };
  }
  const after = await steadyRun(change, observe);
  const without = (grade: Grade) => ({ ...grade, ...evidenceOf(after), ...blank });
  if (after.problem !== null) return without(notMeasured(after.problem));
  if (after.reports.length === 0) return without(await judgeByExitCode(after, change, observe));

  const hits = hitsByPath(after, await change.head.paths(), settings['working-directory']);
  const total = countLines(hits.values());
  if (total.linesFound === 0)
    return without(
      notMeasured('The report has no line of any tracked file. Check what the tool includes, and working-directory.'),
    );
  const toHead = await headLines(change, after.command === null ? existing : null, (path) => hits.has(path));
  if ('cause' in toHead) return without(notMeasured(toHead.cause));

  const changed = changedLineHits(change.files, hits, toHead);
  const lines = countLines(changed.values());
  const grade = judge(lines, minimum, unreportedFiles(change.files, hits));
  const doubt = commandFailed(after) ? await judgeFailedCommand(grade, change, observe) : {};
  return {
    ...grade,
    ...doubt,
    ...evidenceOf(after),
    percent: percentOf(lines),
    minimum,
    total_percent: percentOf(total),
    uncovered: [...changed]
      .map(([path, fileHits]) => ({ path, lines: [...fileHits].filter(([, hit]) => !hit).map(([line]) => line) }))
      .filter((file) => file.lines.length > 0),
  };
}

function changedLineHits(files: FileDiff[], hits: Map<string, LineHits>, toHead: ToHeadLine): Map<string, LineHits> {
  const changed = new Map<string, LineHits>();
  for (const file of files.filter(({ path }) => hits.has(path) && !isTestFile(path))) {
    const onHead = new Map([...(hits.get(file.path) ?? [])].map(([line, hit]) => [toHead(file.path, line), hit]));
    const executable = addedLines(file).filter(({ newLine }) => onHead.has(newLine));
    changed.set(file.path, new Map(executable.map(({ newLine }) => [newLine, onHead.get(newLine) === true])));
  }
  return changed;
}

function judge(lines: ReturnType<typeof countLines>, minimum: number | null, unreported: string[]): Grade {
  const { linesFound, linesHit } = lines;
  const covered =
    linesFound === 0
      ? 'no executable changed lines'
      : `changed lines ${percentOf(lines)}% covered (${linesHit} of ${linesFound})`;
  if (minimum !== null && linesHit * 100 < minimum * linesFound)
    return { status: 'failed', basis: 'report', summary: `${covered}, below the minimum of ${minimum}%` };
  if (unreported.length === 0) return { status: 'passed', basis: 'report', summary: covered };
  if (minimum === null && linesFound > 0)
    return { status: 'passed', basis: 'report', summary: `${covered}; not in the report: ${someOf(unreported)}` };
  return notMeasured(`The report leaves out ${someOf(unreported)}. Have the tool include files that no test loads.`);
}

/** A pass needs the exit code too, and failing tests leave lines unrun that passing ones would reach. */
async function judgeFailedCommand(
  grade: Grade,
  { base }: Comparison,
  observe: Observe<CoverageReport>,
): Promise<Partial<Grade>> {
  if (grade.status !== 'passed')
    return { summary: `${grade.summary}${grade.status === 'failed' ? '; the command failed too' : ''}` };
  const before = await observe(base);
  if (commandFailed(before))
    return { status: 'already-failing', summary: `${grade.summary}; the command fails, as on base` };
  if (before.exitCode === 0)
    return { status: 'failed', summary: `${grade.summary}, but the command fails, and passes on base` };
  return notMeasured('The command failed, and there is no base to compare with. Read its output.');
}

/** Rounded down, so that a figure below the minimum never reads as the minimum. */
function percentOf({ linesFound, linesHit }: ReturnType<typeof countLines>): number | null {
  return linesFound === 0 ? null : Math.floor((linesHit * 1000) / linesFound) / 10;
}

/** All reports merged, by tracked path. */
export function hitsByPath(
  { reports, root }: CheckRun<CoverageReport>,
  paths: string[],
  workingDirectory: string,
): Map<string, LineHits> {
  const tracked = indexTrackedFiles(paths);
  const merged = new Map<string, LineHits>();
  for (const { files, sourceRoots } of reports) {
    for (const [reported, lines] of files) {
      const path = resolveReportPath(reported, tracked, { root, workingDirectory, sourceRoots });
      if (path === null) continue;
      const hits = merged.get(path) ?? new Map<number, boolean>();
      for (const [line, hit] of lines) hits.set(line, hit || hits.get(line) === true);
      merged.set(path, hits);
    }
  }
  return merged;
}

/** Changed code that a report leaves out though it covers its neighbours, as when no test loads the file. */
export function unreportedFiles(files: FileDiff[], hits: Map<string, LineHits>): string[] {
  const kindOf = (path: string) => `${path.includes('/') ? path.split('/')[0] : ''} ${posix.extname(path)}`;
  const reportedKinds = new Set([...hits.keys()].map(kindOf));
  const addsCode = (file: FileDiff) =>
    addedLines(file).some(({ text }) => text.includes('(') && !/^\s*(?:\/\/|\/?\*|#)/.test(text));
  return files
    .filter(
      ({ path }) =>
        !hits.has(path) && reportedKinds.has(kindOf(path)) && !isTestFile(path) && !isKind(path, 'uninstrumented'),
    )
    .filter(addsCode)
    .map(({ path }) => path);
}
