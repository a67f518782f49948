import { type FileDiff } from '../diff/parse.js';
import type { Settings } from '../settings.js';
import type { ReportFile } from './runner.js';
/** Reports that an earlier step left in the checkout. */
export interface ExistingReports {
    root: string;
    /** Gives a cause instead when the reports cannot be about the change that `files` make up. */
    read(globs: string[], files: FileDiff[]): Promise<ReportFile[] | {
        cause: string;
    }>;
    /** A file as it is in the checkout, which may hold the merge commit rather than head. */
    source(path: string): string | null;
}
export declare function existingReports(settings: Settings, checkout: string | null, env?: NodeJS.ProcessEnv): ExistingReports | null;
