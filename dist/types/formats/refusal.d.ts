/** Ends a reader from inside a parser's callback. `readReport` turns it into an `Unreadable`. */
export declare class Refusal extends Error {
}
export declare const SUPPORTED = "Have the tool write JUnit XML (tests); lcov, Cobertura, JaCoCo, a Go cover profile or istanbul JSON (coverage); or SARIF, Checkstyle XML or ESLint JSON (lint).";
export declare function malformed(format: string, detail: string): Refusal;
/** A short piece of the report, made safe to show in a message. */
export declare function excerpt(text: string): string;
