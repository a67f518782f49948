/** The tracked files, indexed so that resolving a path costs its length, however many files there are. */
export interface TrackedFiles {
    paths: Set<string>;
    /** Each trailing run of segments, with the one file that ends in it; null when several do. */
    bySuffix: Map<string, string | null>;
}
export interface PathHints {
    /** The absolute folder in which the repository was checked out when the report was written. */
    root?: string;
    /** The folder in which the tool ran, relative to the repository. */
    workingDirectory?: string;
    sourceRoots?: readonly string[];
}
export declare function indexTrackedFiles(paths: Iterable<string>): TrackedFiles;
/** The tracked file that a report means by `reported`, or null when there is none or it could be several. */
export declare function resolveReportPath(reported: string, tracked: TrackedFiles, hints?: PathHints): string | null;
