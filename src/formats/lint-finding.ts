import { MAX_MESSAGE_LENGTH } from './limits.js';
import type { LintFinding } from './report.js';

type Optional<T> = T | null | undefined;

/** Linters spell "none" as an absent field, null, an empty string or line 0. */
export function lintFinding(
  file: Optional<string>,
  line: Optional<number>,
  rule: Optional<string>,
  message: string,
): LintFinding {
  return {
    file: file || null,
    line: line && line > 0 ? line : null,
    rule: rule || null,
    message: message.slice(0, MAX_MESSAGE_LENGTH),
  };
}

// golangci-lint, Ruff, Flake8 and Checkstyle, in that order.
const PARSE_RULES = new Set(['typecheck', 'invalid-syntax', 'E999', 'com.puppycrawl.tools.checkstyle.Checker']);

/** Some linters report a file they could not parse as an ordinary finding, and then say nothing else about it. */
export function isParseFailure({ rule, message }: LintFinding): boolean {
  return rule === null ? /^(?:Parsing error|SyntaxError)\b/.test(message) : PARSE_RULES.has(rule);
}
