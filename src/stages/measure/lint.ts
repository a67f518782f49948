import { addedLines } from '../../core/diff/parse.js';
import { reportedRoot, type PathHints, indexTrackedFiles, resolveReportPath } from '../../core/formats/paths.js';
import type { LintFinding, LintReport } from '../../core/formats/report.js';
import type { LintCheck } from '../../core/result/checks.js';
import { count } from '../../core/text/clip.js';
import type { ExistingReports } from '../../adapters/workspace/reports.js';
import type { Tree } from '../../adapters/workspace/tree.js';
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
import type { CheckRun, Observe } from './runs.js';

type Finding = LintCheck['new_findings'][number] & { fatal: boolean; tracked: boolean };
type Observed = CheckRun<LintReport>;

const suppressedIn = ({ reports }: Observed) => reports.reduce((sum, { suppressed }) => sum + suppressed, 0);

export async function compareLint(
  change: Comparison,
  observe: Observe<LintReport>,
  workingDirectory: string,
  existing: ExistingReports | null,
): Promise<LintCheck> {
  const first = await observe(change.head);
  const isExplained = first.reports.some((report) => report.findings.length > 0);
  const after = isExplained ? first : await steadyRun(change, observe);
  const reported = await findingsOf(after, change.head, workingDirectory);
  const unchanged = { ...evidenceOf(after), new_findings: [], newly_suppressed: 0 };
  const paths = new Set(reported.map(({ path }) => path));
  const toHead = await headLines(change, after.command === null ? existing : null, (path) => paths.has(path));
  if ('cause' in toHead) return { ...notMeasured(toHead.cause), ...unchanged };
  const findings = reported.flatMap((finding) => {
    const line = finding.path && finding.line ? toHead(finding.path, finding.line) : finding.line;
    return line === undefined ? [] : [{ ...finding, line }];
  });
  if (after.reports.length === 0 || (findings.length === 0 && commandFailed(after))) {
    return { ...unchanged, ...(await judgeByExitCode(after, change, observe)) };
  }
  if (findings.length === 0 && suppressedIn(after) === 0)
    return { status: 'passed', basis: 'report', summary: 'no findings', ...unchanged };

  const before = await observe(change.base);
  const hasBase = before.reports.length > 0;
  const fresh = newFindings(findings, hasBase ? await findingsOf(before, change.base, workingDirectory) : null, change);
  const suppressed = hasBase ? Math.max(0, suppressedIn(after) - suppressedIn(before)) : 0;
  const isUnexplained = fresh.length === 0 && commandFailed(after) && before.exitCode === 0;
  return {
    ...evidenceOf(after),
    ...(isUnexplained
      ? await judgeByExitCode(after, change, observe)
      : judge(after, findings, fresh, hasBase, suppressed)),
    new_findings: fresh.map(({ path, line, rule, message }) => ({ path, line, rule, message })),
    newly_suppressed: suppressed,
  };
}

function judge(after: Observed, findings: Finding[], fresh: Finding[], hasBase: boolean, suppressed: number): Grade {
  const notes = [
    findings.length > fresh.length
      ? `, ${findings.length - fresh.length} ${hasBase ? 'already on base' : 'on other lines'}`
      : '',
    suppressed > 0 ? `, ${suppressed} newly suppressed` : '',
  ].join('');
  if (fresh.length > 0)
    return { status: 'failed', basis: 'report', summary: `${count(fresh.length, 'new finding')}${notes}` };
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

async function findingsOf({ reports, root }: Observed, tree: Tree, workingDirectory: string): Promise<Finding[]> {
  if (reports.length === 0) return [];
  const files = indexTrackedFiles(await tree.paths());
  const local = (text: string) => text.replaceAll(`${root}/`, '');
  const locate = ({ file, line, rule, message }: LintFinding, fatal: boolean, hints: PathHints): Finding => {
    const path = file === null ? null : resolveReportPath(file, files, hints);
    return {
      path: path ?? (file && local(file)),
      line,
      rule: rule ?? '',
      message: local(message),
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
      workingDirectory: reportedRoot(
        all.flatMap(({ file }) => file ?? []),
        files,
        place,
      ),
    };
    return all.map((finding) => locate(finding, fatal.has(JSON.stringify(finding)), hints));
  });
}

/** By file, rule and message, since a change shifts lines. Where base is not known, by whether the line is new. */
function newFindings(after: Finding[], before: Finding[] | null, { files }: Comparison): Finding[] {
  const added = new Map(files.map((file) => [file.path, new Set(addedLines(file).map(({ newLine }) => newLine))]));
  const isOnNewLine = ({ path, line }: Finding) =>
    line ? added.get(path ?? '')?.has(line) === true : added.has(path ?? '');
  if (before === null) return after.filter(isOnNewLine);

  const renamed = new Map<string | null, string>(files.map(({ oldPath, path }) => [oldPath, path]));
  const old = before.map((finding) => ({ ...finding, path: renamed.get(finding.path) ?? finding.path }));
  // Messages quote line numbers and lengths.
  const keyOf = ({ path, rule, message }: Finding) => JSON.stringify([path, rule, message.replace(/\b\d+\b/g, '#')]);
  const allowance = new Map<string, number>();
  for (const finding of old) allowance.set(keyOf(finding), (allowance.get(keyOf(finding)) ?? 0) + 1);
  const unparsed = new Set(old.filter(({ fatal }) => fatal).map(({ path }) => path));

  // Old lines use up the allowance first, so that the finding which is reported is the one on the new line.
  return after
    .toSorted((a, b) => Number(isOnNewLine(a)) - Number(isOnNewLine(b)))
    .filter((finding) => {
      const left = allowance.get(keyOf(finding)) ?? 0;
      allowance.set(keyOf(finding), left - 1);
      return left <= 0 && (!unparsed.has(finding.path) || isOnNewLine(finding));
    });
}
