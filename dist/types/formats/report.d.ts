export type Outcome = 'passed' | 'failed' | 'skipped';
/** One `testcase` element. Suite, class and name identify a test, yet one identity may have several cases. */
export interface TestCase {
    /** Names of the enclosing suites, outermost first. */
    suite: readonly string[];
    /** Empty when the report gives none. */
    className: string;
    name: string;
    /** As the report spells it. */
    file: string | null;
    outcome: Outcome;
    /** Why it failed or was skipped, cut to a few thousand characters. Empty for a pass. */
    message: string;
    /** The runner retried this test, and it passed only after failing. */
    flaky: boolean;
    /** A failed stand-in for a file or package that did not load, whose real tests are absent. */
    loadFailure: boolean;
}
export interface TestReport {
    kind: 'tests';
    format: 'junit';
    cases: TestCase[];
    /** The runner was stopped part-way, so the cases are not the whole suite. */
    aborted: boolean;
}
/** Whether each executable line ran, by line number. */
export type LineHits = Map<number, boolean>;
export interface CoverageReport {
    kind: 'coverage';
    format: 'lcov' | 'cobertura' | 'jacoco' | 'gocover' | 'istanbul';
    /** Keyed by path as the report spells it. A file may have no lines. */
    files: Map<string, LineHits>;
    /** Folders that the report says its paths are relative to. */
    sourceRoots: string[];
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
    format: 'sarif' | 'checkstyle' | 'eslint';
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
export type Totals = Record<Outcome, number> | {
    files: number;
    linesFound: number;
    linesHit: number;
} | {
    findings: number;
};
/** Counts the records. The totals in a report's own header are often wrong. */
export declare function totalsOf(report: Report): Totals;
export declare function countOutcomes(cases: TestCase[]): Record<Outcome, number>;
export declare function countLines(files: Iterable<LineHits>): {
    linesFound: number;
    linesHit: number;
};
