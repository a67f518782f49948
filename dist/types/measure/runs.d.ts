import type { FileDiff } from '../diff/parse.js';
import type { Report } from '../formats/report.js';
import type { Settings } from '../settings.js';
import type { ExistingReports } from '../workspace/existing-reports.js';
import type { Runner } from '../workspace/runner.js';
import type { Tree } from '../workspace/tree.js';
export declare const CHECK_NAMES: readonly ['test', 'lint', 'coverage'];
export type CheckName = (typeof CHECK_NAMES)[number];
declare const REPORT_KINDS: {
    readonly test: 'tests';
    readonly lint: 'lint';
    readonly coverage: 'coverage';
};
type ReportOf<Name extends CheckName> = Extract<Report, {
    kind: (typeof REPORT_KINDS)[Name];
}>;
/** What one check showed on one tree. */
export interface Observation<R extends Report = Report> {
    command: string | null;
    /** Null when no command ran to its end. */
    exitCode: number | null;
    timedOut: boolean;
    output: string;
    root: string;
    modified: string[];
    /** Empty when none is configured, or when there is a `problem`. */
    reports: R[];
    /** Why the check has no result here, and what to do. */
    problem: string | null;
}
/** Runs are remembered; `again` asks for the one re-run that tells a flake from a fault. */
export type Observe<R extends Report = Report> = (tree: Tree, again?: 'again') => Promise<Observation<R>>;
export declare function openRuns(settings: Settings, runner: Runner, existing: ExistingReports | null): {
    /** The first change that is compared is the one under review. */
    review(head: Tree, files: FileDiff[]): void;
    observer<Name extends CheckName>(name: Name): Observe<ReportOf<Name>>;
};
export {};
