import { addedLines } from '../../core/diff/parse.js';
import { guessToolFolder, type PathHints, indexTrackedFiles, resolveReportPath } from '../../core/formats/paths.js';
import type { LintFinding, LintReport } from '../../core/formats/report.js';
import type { LintCheck } from '../../core/result/checks.js';
import { count } from '../../core/text/clip.js';
import type { ExistingReports } from '../../adapters/workspace/reports.js';
import type { Tree } from '../../adapters/workspace/tree.js';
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
import type { CheckRun, RunCheck } from './runs.js';

type Finding = LintCheck['new_findings'][number] & { fatal: boolean; tracked: boolean };
type LintRun = CheckRun<LintReport>;

const suppressedIn = ({ reports }: LintRun) => reports.reduce((sum, { suppressed }) => sum + suppressed, 0);

export async function compareLint(
  change: Comparison,
  runCheck: RunCheck<LintReport>,
  workingDirectory: string,
  existing: ExistingReports | null,
): Promise<LintCheck> {
  const first = await runCheck(change.head);
  const isExplained = first.reports.some((report) => report.findings.length > 0);
  const after = isExplained ? first : await runHeadWithRetry(change, runCheck);
  const reported = await findingsOf(after, change.head, workingDirectory);
  const unchanged = { ...commandDetails(after), new_findings: [], newly_suppressed: 0 };
  const paths = new Set(reported.map(({ path }) => path));
  const toHead = await mapLinesToHead(change, after.command === null ? existing : null, (path) => paths.has(path));
  if ('cause' in toHead) return { ...notMeasured(toHead.cause), ...unchanged };
  const findings = reported.flatMap((finding) => {
    const line = finding.path && finding.line ? toHead(finding.path, finding.line) : finding.line;
    return line === undefined ? [] : [{ ...finding, line }];
  });
  if (after.reports.length === 0 || (findings.length === 0 && commandFailed(after))) {
    return { ...unchanged, ...(await outcomeFromExitCode(after, change, runCheck)) };
  }
  if (findings.length === 0 && suppressedIn(after) === 0)
    return { status: 'passed', basis: 'report', summary: 'no findings', ...unchanged };

  const before = await runCheck(change.base);
  const hasBase = before.reports.length > 0;
  const introduced = newFindings(
    findings,
    hasBase ? await findingsOf(before, change.base, workingDirectory) : null,
    change,
  );
  const suppressed = hasBase ? Math.max(0, suppressedIn(after) - suppressedIn(before)) : 0;
  const isUnexplained = introduced.length === 0 && commandFailed(after) && before.exitCode === 0;
  return {
    ...commandDetails(after),
    ...(isUnexplained
      ? await outcomeFromExitCode(after, change, runCheck)
      : lintOutcome(after, findings, introduced, hasBase, suppressed)),
    new_findings: introduced.map(({ path, line, rule, message }) => ({ path, line, rule, message })),
    newly_suppressed: suppressed,
  };
}

function lintOutcome(
  after: LintRun,
  findings: Finding[],
  introduced: Finding[],
  hasBase: boolean,
  suppressed: number,
): CheckOutcome {
  const notes = [
    findings.length > introduced.length
      ? `, ${findings.length - introduced.length} ${hasBase ? 'already on base' : 'on other lines'}`
      : '',
    suppressed > 0 ? `, ${suppressed} newly suppressed` : '',
  ].join('');
  if (introduced.length > 0)
    return { status: 'failed', basis: 'report', summary: `${count(introduced.length, 'new finding')}${notes}` };
  const fatal = findings.find((finding) => finding.fatal);
  if (fatal)
    return notMeasured(`The linter did not finish ${fatal.path ?? 'its run'}: ${fatal.message}. Correct that first.`);
  if (!hasBase && findings.some(({ path, tracked }) => path !== null && !tracked)) {
    return notMeasured(
      'The report names files that are not in the repository, and there is no base to compare with. Check working-directory.',
    );
  }
  if (!hasBase && commandFailed(after))
    return notMeasured('The linter fails, on no changed line, and gave no report on base. Read its output.');
  return {
    status: commandFailed(after) ? 'already-failing' : 'passed',
    basis: 'report',
    summary: `no new findings${notes}`,
  };
}

async function findingsOf({ reports, root }: LintRun, tree: Tree, workingDirectory: string): Promise<Finding[]> {
  if (reports.length === 0) return [];
  const files = indexTrackedFiles(await tree.paths());
  const relativePaths = (text: string) => text.replaceAll(`${root}/`, '');
  const locate = ({ file, line, rule, message }: LintFinding, fatal: boolean, hints: PathHints): Finding => {
    const path = file === null ? null : resolveReportPath(file, files, hints);
    return {
      path: path ?? (file && relativePaths(file)),
      line,
      rule: rule ?? '',
      message: relativePaths(message),
      fatal,
      tracked: path !== null,
    };
  };
  return reports.flatMap((report) => {
    const listed = new Set(report.findings.map((finding) => JSON.stringify(finding)));
    const fatal = new Set(report.fatal.map((finding) => JSON.stringify(finding)));
    const all = [...report.findings, ...report.fatal.filter((finding) => !listed.has(JSON.stringify(finding)))];
    const place = { root, workingDirectory, reportPath: report.path };
    const hints = {
      ...place,
      workingDirectory: guessToolFolder(
        all.flatMap(({ file }) => file ?? []),
        files,
        place,
      ),
    };
    return all.map((finding) => locate(finding, fatal.has(JSON.stringify(finding)), hints));
  });
}

/**
 * The findings that base lacks, matched by file, rule and message, because a change moves lines. Without base, the
 * findings on changed lines.
 */
function newFindings(after: Finding[], before: Finding[] | null, { files }: Comparison): Finding[] {
  const added = new Map(files.map((file) => [file.path, new Set(addedLines(file).map(({ newLine }) => newLine))]));
  const isOnNewLine = ({ path, line }: Finding) =>
    line ? added.get(path ?? '')?.has(line) === true : added.has(path ?? '');
  if (before === null) return after.filter(isOnNewLine);

  const renamed = new Map<string | null, string>(files.map(({ oldPath, path }) => [oldPath, path]));
  const old = before.map((finding) => ({ ...finding, path: renamed.get(finding.path) ?? finding.path }));
  // Ignore numbers, because messages mention line numbers and lengths.
  const keyOf = ({ path, rule, message }: Finding) => JSON.stringify([path, rule, message.replace(/\b\d+\b/g, '#')]);
  const unmatchedOnBase = new Map<string, number>();
  for (const finding of old) unmatchedOnBase.set(keyOf(finding), (unmatchedOnBase.get(keyOf(finding)) ?? 0) + 1);
  const unparsed = new Set(old.filter(({ fatal }) => fatal).map(({ path }) => path));

  // Match findings on unchanged lines first, so that the one left over is the one on the new line.
  return after
    .toSorted((a, b) => Number(isOnNewLine(a)) - Number(isOnNewLine(b)))
    .filter((finding) => {
      const left = unmatchedOnBase.get(keyOf(finding)) ?? 0;
      unmatchedOnBase.set(keyOf(finding), left - 1);
      return left <= 0 && (!unparsed.has(finding.path) || isOnNewLine(finding));
    });
}
