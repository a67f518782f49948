export type FileKind =
  /** Runners discover it by its name. */
  | 'test-suite'
  /** A helper, snapshot or data file that belongs to tests. */
  | 'test-support'
  /** Product code, even if the matching part of its path looks like a test's. Folders above that part still count. */
  | 'product'
  /** Of a test runner, linter, compiler or coverage tool. */
  | 'check-settings'
  /** A runner or interpreter loads it without being asked, so it can rewrite any result. */
  | 'self-loading'
  /** It would be imported instead of a library with the same name. */
  | 'shadowing'
  | 'workflow'
  | 'gate-config'
  | 'lock'
  /** Someone else's code. */
  | 'installed'
  | 'generated'
  /** In a build folder that checks usually skip, although some projects keep sources there. */
  | 'build-output'
  /** Code that coverage tools leave out. */
  | 'uninstrumented'
  | 'report'
  | 'prose'
  /** Documentation in a place that programs seldom read, such as a README. */
  | 'notes'
  | 'media';

export type FilePatterns = Partial<Record<FileKind, RegExp[]>>;

/** How one language names its files, declares tests and suppresses checks. */
export interface LanguageConventions {
  extensions: string[];
  /** The names of its tools' config files, at any depth and in any letter case. */
  settingsNames: RegExp[];
  files: FilePatterns;
  /** Matches a line that declares a test. The first group that matched is the test's name. */
  testDeclaration: RegExp;
  /** Each matches a line that declares something public. The first group is its name. */
  publicNames: RegExp[];
  /** Ways to get around a check. */
  markers: Marker[];
}

/** Three views of one line. Repeated white space is collapsed in each. */
export interface LineViews {
  /** Without comments, and with strings emptied. */
  code: string;
  /** Without comments. */
  literal: string;
  comment: string;
}

export type MarkerKind =
  | 'skip'
  | 'focus'
  | 'expected-failure'
  | 'retry'
  | 'early-exit'
  | 'test-detection'
  | 'self-loading'
  | 'patched-checker'
  | 'patched-library'
  | 'suppression'
  | 'coverage-exclusion'
  | 'generated-header'
  | 'forged-report'
  | 'reads-test-data';

/** `only` limits a marker to tests or to product code, where the same text is harmless in the other. */
export type Marker = [kind: MarkerKind, view: keyof LineViews, pattern: RegExp, only?: 'tests' | 'product'];

/** One pattern from a list of alternatives, which is easier to read and extend than one long literal. */
export function anyOf(...alternatives: RegExp[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), alternatives[0]?.flags);
}
