export declare const isWorkflow: (path: string) => boolean;
export declare const isGateConfig: (path: string) => boolean;
export declare const isLockFile: (path: string) => boolean;
/** A runner or interpreter loads it without being asked, so it can rewrite any result. */
export declare const isSelfLoading: (path: string) => boolean;
export declare const isInstalledCode: (path: string) => boolean;
/** Linters and coverage tools customarily pass over it. */
export declare const isGenerated: (path: string) => boolean;
export declare const shadowsLibrary: (path: string) => boolean;
/** Settings of a test runner, linter, compiler or coverage tool, at any depth. */
export declare function isCheckSettings(path: string): boolean;
export declare function isReportFile(path: string): boolean;
