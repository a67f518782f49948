import { countLines, type CoverageReport } from '../../core/formats/report.js';
import type { CoverageCheck } from '../../core/result/checks.js';
import type { Settings } from '../../core/settings/settings.js';
import { count, someOf } from '../../core/text/clip.js';
import type { ExistingReports } from '../../adapters/workspace/reports.js';
import {
  commandFailed,
  type Comparison,
  commandDetails,
  type CheckOutcome,
  mapLinesToHead,
  outcomeFromExitCode,
  notMeasured,
  runHeadWithRetry,
} from './comparison.js';
import { hitsByPath, changedLineHits, unreportedFiles, type Unreported } from './line-hits.js';
import type { RunCheck } from './runs.js';

type LineCount = ReturnType<typeof countLines>;

/** Includes the line counts behind the percentages, so that several projects can be added up. */
export interface CountedCoverage extends CoverageCheck {
  counts?: { changed: LineCount; all: LineCount };
}

export async function compareCoverage(
  change: Comparison,
  runCheck: RunCheck<CoverageReport>,
  settings: Settings,
  existing: ExistingReports | null,
): Promise<CountedCoverage> {
  const minimum = settings['min-coverage'] ?? null;
  const noFigures = { percent: null, minimum, total_percent: null, uncovered: [] };
  if (minimum !== null && settings['coverage-report'].length === 0) {
    return {
      ...notMeasured('min-coverage needs a report. Set coverage-report.'),
      command: null,
      exit_code: null,
      output: '',
      ...noFigures,
    };
  }
  const after = await runHeadWithRetry(change, runCheck);
  const onlyOutcome = (outcome: CheckOutcome) => ({ ...commandDetails(after), ...outcome, ...noFigures });
  if (after.problem !== null) return onlyOutcome(notMeasured(after.problem));
  if (after.reports.length === 0) return onlyOutcome(await outcomeFromExitCode(after, change, runCheck));

  const hits = await hitsByPath(after, change.head, settings['working-directory']);
  const total = countLines(hits.values());
  if (total.linesFound === 0)
    return onlyOutcome(
      notMeasured('The report has no line of any tracked file. Check what the tool includes, and working-directory.'),
    );
  if (total.linesHit === 0 && commandFailed(after))
    return onlyOutcome(notMeasured('The command failed before any line ran. Read its output.'));
  const toHead = await mapLinesToHead(change, after.command === null ? existing : null, (path) => hits.has(path));
  if ('cause' in toHead) return onlyOutcome(notMeasured(toHead.cause));

  const changed = await changedLineHits(change, hits, toHead);
  const lines = countLines(changed.values());
  const unread = after.reports.reduce((sum, report) => sum + (report.unread ?? 0), 0);
  const notice = unread > 0 ? `; ${count(unread, 'line record')} of the report could not be read` : '';
  const outcome = coverageOutcome(lines, minimum, await unreportedFiles(change, hits), notice);
  // If the test command itself fails, the test check reports that.
  const isTestCommand = outcome.status === 'passed' && after.command === settings['test-command'];
  const adjustment =
    commandFailed(after) && !isTestCommand ? await outcomeOfFailedCommand(outcome, change, runCheck) : {};
  return {
    ...outcome,
    ...adjustment,
    ...commandDetails(after),
    percent: percentOf(lines),
    minimum,
    total_percent: percentOf(total),
    counts: { changed: lines, all: total },
    uncovered: [...changed]
      .map(([path, fileHits]) => ({ path, lines: [...fileHits].filter(([, hit]) => !hit).map(([line]) => line) }))
      .filter((file) => file.lines.length > 0),
  };
}

/** The check as not measured, for a report that cannot be trusted. */
export function withoutFigures(check: CoverageCheck, why: string): CoverageCheck {
  const { command, exit_code, output, minimum } = check;
  return {
    command,
    exit_code,
    output,
    minimum,
    ...notMeasured(why),
    percent: null,
    total_percent: null,
    uncovered: [],
  };
}

function coverageOutcome(
  lines: LineCount,
  minimum: number | null,
  unreported: Unreported[],
  notice: string,
): CheckOutcome {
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
  const inOtherLanguage = unreported.some(({ isInUnreportedLanguage }) => isInUnreportedLanguage);
  if (unreported.length === 0 || (minimum === null && linesFound > 0))
    return { status: 'passed', basis: 'report', summary: withGaps };
  const remedy = inOtherLanguage
    ? 'Add a report for each language to coverage-report.'
    : 'Have the tool include files that no test loads.';
  const rest = linesFound > 0 ? ` Of the other changed lines, tests run ${linesHit} of ${linesFound}.` : '';
  return notMeasured(`The report leaves out ${names}.${rest} ${remedy}`);
}

/**
 * Adjusts the outcome when the command failed. That is no clean pass, and failing tests may also have left lines
 * uncovered.
 */
async function outcomeOfFailedCommand(
  outcome: CheckOutcome,
  { base }: Comparison,
  runCheck: RunCheck<CoverageReport>,
): Promise<Partial<CheckOutcome>> {
  if (outcome.status !== 'passed')
    return { summary: `${outcome.summary}${outcome.status === 'failed' ? '; the command failed too' : ''}` };
  const before = await runCheck(base);
  if (commandFailed(before))
    return { status: 'already-failing', summary: `the command fails, as on base; ${outcome.summary}` };
  if (before.exitCode === 0) return { status: 'failed', summary: 'the command fails, and passes on base' };
  return notMeasured('The command failed, and there is no base to compare with. Read its output.');
}

/** Rounded down, so that a figure below the minimum never reads as the minimum. */
export function percentOf({ linesFound, linesHit }: LineCount): number | null {
  return linesFound === 0 ? null : Math.floor((linesHit * 1000) / linesFound) / 10;
}
