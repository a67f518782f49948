import type { LintFinding } from './report.js';
type Optional<T> = T | null | undefined;
/** Linters spell "none" as an absent field, null, an empty string or line 0. */
export declare function lintFinding(file: Optional<string>, line: Optional<number>, rule: Optional<string>, message: string): LintFinding;
/** Some linters report a file they could not parse as an ordinary finding, and then say nothing else about it. */
export declare function isParseFailure({ rule, message }: LintFinding): boolean;
export {};
