import type { ExistingReports } from '../workspace/existing-reports.js';
import type { Comparison } from './exit-code.js';
/** Head's number for a line of a report; undefined for a line that head lacks. */
export type ToHeadLine = (path: string, line: number) => number | undefined;
/**
 * A report that was found in `checkout` may be about the merge commit, whose lines differ from head's.
 * Without `checkout` it was written for head.
 */
export declare function headLines({ files, head }: Comparison, checkout: ExistingReports | null, isReported: (path: string) => boolean): Promise<ToHeadLine | {
    cause: string;
}>;
