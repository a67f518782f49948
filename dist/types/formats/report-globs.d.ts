/** Takes paths from the repository's root. Installed packages ship sample reports, so those never match. */
export declare function reportMatcher(globs: readonly string[], workingDirectory: string): (path: string) => boolean;
