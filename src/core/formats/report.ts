import { excerpt, malformed, MAX_LINE_NUMBER, MAX_MESSAGE_LENGTH, UnreadableReportError } from './limits.js';

export type TestStatus = 'passed' | 'failed' | 'skipped';

/** One test result. Suite, class and name identify a test, but several cases may share them. */
export interface TestCase {
  /** Names of the enclosing suites, outermost first. */
  suite: readonly string[];
  /** Empty when the report gives none. */
  className: string;
  name: string;
  /** As the report spells it. */
  file: string | null;
  outcome: TestStatus;
  /** Why it failed or was skipped, cut to a few thousand characters. Empty for a pass. */
  message: string;
  /** The runner retried this test, and it passed only after failing. */
  flaky: boolean;
  /** This case represents a file or package that did not load, so its real tests are missing. */
  loadFailure: boolean;
}

export interface TestReport {
  kind: 'tests';
  format: string;
  cases: TestCase[];
  /** The runner was stopped part-way, so the cases are not the whole suite. */
  aborted: boolean;
}

/** Builds a case, with defaults for the fields that most formats lack. */
export function testCase(known: Pick<TestCase, 'name' | 'outcome'> & Partial<TestCase>): TestCase {
  const message = known.message?.trim().slice(0, MAX_MESSAGE_LENGTH) ?? '';
  return { suite: [], className: '', file: null, flaky: false, loadFailure: false, ...known, message };
}

/** Whether each executable line ran, by line number. */
export type LineHits = Map<number, boolean>;

export interface CoverageReport {
  kind: 'coverage';
  format: string;
  /** Keyed by path as the report spells it. A file may have no lines. */
  files: Map<string, LineHits>;
  /** Folders that the report says its paths are relative to. */
  sourceRoots: string[];
  /** How many line records could not be read, and are left out. */
  unread?: number;
}

export interface LintFinding {
  /** As the report spells it; null for a finding about the whole project. */
  file: string | null;
  line: number | null;
  rule: string | null;
  message: string;
}

export interface LintReport {
  kind: 'lint';
  format: string;
  findings: LintFinding[];
  /** How many findings a suppression hides. They are not in `findings`. */
  suppressed: number;
  /** Files that did not parse and runs that failed. With any of these, `findings` is incomplete. */
  fatal: LintFinding[];
}

export type Report = TestReport | CoverageReport | LintReport;

export interface Unreadable {
  kind: 'unreadable';
  /** What is wrong and what to do about it, as whole sentences. */
  cause: string;
}

export type Totals =
  Record<TestStatus, number> | { files: number; linesFound: number; linesHit: number } | { findings: number };

/** Counts the records. The totals in a report's own header are often wrong. */
export function totalsOf(report: Report): Totals {
  switch (report.kind) {
    case 'tests':
      return countOutcomes(report.cases);
    case 'coverage':
      return { files: report.files.size, ...countLines(report.files.values()) };
    case 'lint':
      return { findings: report.findings.length };
  }
}

export function countOutcomes(cases: TestCase[]): Record<TestStatus, number> {
  const totals = { passed: 0, failed: 0, skipped: 0 };
  for (const { outcome } of cases) totals[outcome]++;
  return totals;
}

export function countLines(files: Iterable<LineHits>): { linesFound: number; linesHit: number } {
  const totals = { linesFound: 0, linesHit: 0 };
  for (const lines of files) {
    totals.linesFound += lines.size;
    for (const hit of lines.values()) if (hit) totals.linesHit++;
  }
  return totals;
}

/** Several records may name one file; they share its lines. */
export function linesOf(files: Map<string, LineHits>, path: string): LineHits {
  const lines = files.get(path) ?? new Map<number, boolean>();
  files.set(path, lines);
  return lines;
}

/** A line is hit when any record for it ran. */
export function recordLine(lines: LineHits, line: number, hit: boolean): void {
  if (!Number.isInteger(line) || line > MAX_LINE_NUMBER) {
    throw new UnreadableReportError(
      `It names line ${line}, which is not a whole number up to ${MAX_LINE_NUMBER}. Leave that file out of coverage.`,
    );
  }
  if (hit || !lines.has(line)) lines.set(line, hit);
}

/** Collects line records. A garbled record is counted and skipped, because the others are still valid. */
export function lineRecorder(format: string) {
  let [read, unread, example] = [0, 0, ''];
  return {
    record(lines: LineHits, line = '', hits = ''): void {
      if (/^\s*\d+\s*$/.test(line) && hits !== '' && !Number.isNaN(Number(hits))) {
        read++;
        recordLine(lines, Number(line), Number(hits) > 0);
      } else if (unread++ === 0) example = `${excerpt(line)} and ${excerpt(hits)}`;
    },
    finish(): Pick<CoverageReport, 'unread'> {
      if (unread > 0 && read === 0) throw malformed(format, `${example} are not a line number and a count`);
      return unread > 0 ? { unread } : {};
    },
  };
}

type Nullish<T> = T | null | undefined;

/** Linters spell "none" as an absent field, null, an empty string or line 0. */
export function lintFinding(
  file: Nullish<string>,
  line: Nullish<number>,
  rule: Nullish<string>,
  message: string,
): LintFinding {
  return {
    file: file || null,
    line: line && line > 0 ? line : null,
    rule: rule || null,
    message: message.slice(0, MAX_MESSAGE_LENGTH),
  };
}

// golangci-lint, Ruff, Flake8 and Checkstyle, in that order.
const PARSE_RULES = new Set(['typecheck', 'invalid-syntax', 'E999', 'com.puppycrawl.tools.checkstyle.Checker']);

/** Some linters report a file they could not parse as an ordinary finding, and then say nothing else about it. */
export function isParseFailure({ rule, message }: LintFinding): boolean {
  return rule === null ? /^(?:Parsing error|SyntaxError)\b/.test(message) : PARSE_RULES.has(rule);
}

/** Visits the lines that are not blank, trimmed, without holding them all at once as `split` would. */
export function forEachLine(text: string, visit: (line: string) => void): void {
  const nonBlank = /\S[^\r\n]*/g;
  for (let match = nonBlank.exec(text); match; match = nonBlank.exec(text)) visit(match[0].trimEnd());
}
