import { countLines, type CoverageReport } from '../../core/formats/report.js';
import type { CoverageCheck } from '../../core/result/checks.js';
import type { Settings } from '../../core/settings/settings.js';
import { count, someOf } from '../../core/text/clip.js';
import type { ExistingReports } from '../../adapters/workspace/reports.js';
import {
  commandFailed,
  type Comparison,
  evidenceOf,
  type Grade,
  headLines,
  judgeByExitCode,
  notMeasured,
  steadyRun,
} from './comparison.js';
import { hitsByPath, changedLineHits, unreportedFiles, type Unreported } from './line-hits.js';
import type { Observe } from './runs.js';

type LineCount = ReturnType<typeof countLines>;

/** With the counts behind the shares, so that several projects add up. */
export interface CountedCoverage extends CoverageCheck {
  counts?: { changed: LineCount; all: LineCount };
}

export async function compareCoverage(
  change: Comparison,
  observe: Observe<CoverageReport>,
  settings: Settings,
  existing: ExistingReports | null,
): Promise<CountedCoverage> {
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
  const without = (grade: Grade) => ({ ...evidenceOf(after), ...grade, ...blank });
  if (after.problem !== null) return without(notMeasured(after.problem));
  if (after.reports.length === 0) return without(await judgeByExitCode(after, change, observe));

  const hits = await hitsByPath(after, change.head, settings['working-directory']);
  const total = countLines(hits.values());
  if (total.linesFound === 0)
    return without(
      notMeasured('The report has no line of any tracked file. Check what the tool includes, and working-directory.'),
    );
  if (total.linesHit === 0 && commandFailed(after))
    return without(notMeasured('The command failed before any line ran. Read its output.'));
  const toHead = await headLines(change, after.command === null ? existing : null, (path) => hits.has(path));
  if ('cause' in toHead) return without(notMeasured(toHead.cause));

  const changed = await changedLineHits(change, hits, toHead);
  const lines = countLines(changed.values());
  const unread = after.reports.reduce((sum, report) => sum + (report.unread ?? 0), 0);
  const notice = unread > 0 ? `; ${count(unread, 'line record')} of the report could not be read` : '';
  const grade = judge(lines, minimum, await unreportedFiles(change, hits), notice);
  // When the tests' own command fails, their check says so.
  const isForTests = grade.status === 'passed' && after.command === settings['test-command'];
  const doubt = commandFailed(after) && !isForTests ? await judgeFailedCommand(grade, change, observe) : {};
  return {
    ...grade,
    ...doubt,
    ...evidenceOf(after),
    percent: percentOf(lines),
    minimum,
    total_percent: percentOf(total),
    counts: { changed: lines, all: total },
    uncovered: [...changed]
      .map(([path, fileHits]) => ({ path, lines: [...fileHits].filter(([, hit]) => !hit).map(([line]) => line) }))
      .filter((file) => file.lines.length > 0),
  };
}

function judge(lines: LineCount, minimum: number | null, unreported: Unreported[], notice: string): Grade {
  const { linesFound, linesHit } = lines;
  const figure =
    linesFound === 0
      ? 'no executable changed lines'
      : `changed lines ${percentOf(lines)}% covered (${linesHit} of ${linesFound})`;
  const covered = figure + notice;
  const names = someOf(unreported.map(({ path }) => path));
  const withGaps = unreported.length > 0 ? `${covered}; not in the report: ${names}` : covered;
  if (minimum !== null && linesHit * 100 < minimum * linesFound)
    return {
      status: 'failed',
      basis: 'report',
      summary: withGaps.replace(figure, `${figure}, below the minimum of ${minimum}%`),
    };
  const inOtherLanguage = unreported.some(({ isForeign }) => isForeign);
  if (unreported.length === 0 || (minimum === null && linesFound > 0 && !inOtherLanguage))
    return { status: 'passed', basis: 'report', summary: withGaps };
  const remedy = inOtherLanguage
    ? 'Add a report for each language to coverage-report.'
    : 'Have the tool include files that no test loads.';
  const rest = linesFound > 0 ? ` Of the other changed lines, tests run ${linesHit} of ${linesFound}.` : '';
  return notMeasured(`The report leaves out ${names}.${rest} ${remedy}`);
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
    return { status: 'already-failing', summary: `the command fails, as on base; ${grade.summary}` };
  if (before.exitCode === 0) return { status: 'failed', summary: 'the command fails, and passes on base' };
  return notMeasured('The command failed, and there is no base to compare with. Read its output.');
}

/** Rounded down, so that a figure below the minimum never reads as the minimum. */
export function percentOf({ linesFound, linesHit }: LineCount): number | null {
  return linesFound === 0 ? null : Math.floor((linesHit * 1000) / linesFound) / 10;
}
