import type { ReportFile } from './runner.js';
/** Reads those of `paths` that are plain files: a symlink or a pipe is no report. */
export declare function readReportFiles(root: string, paths: string[]): ReportFile[] | {
    cause: string;
};
