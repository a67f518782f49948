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
  /** It would be imported in place of a library. */
  | 'shadowing'
  | 'workflow'
  | 'gate-config'
  | 'lock'
  /** Someone else's code. */
  | 'installed'
  | 'generated'
  /** In a folder that tools write to and pass over, though some projects keep sources there. */
  | 'build-output'
  /** Code that coverage tools leave out. */
  | 'uninstrumented'
  | 'report'
  | 'prose'
  /** Written for people, in a place from which programs seldom load anything. */
  | 'notes'
  | 'media';

export type FilePatterns = Partial<Record<FileKind, RegExp[]>>;

/** How one language's files are named, and how its source reads. */
export interface Conventions {
  extensions: string[];
  /** The names of its tools' settings, at any depth and in any letter case. */
  settingsNames: RegExp[];
  files: FilePatterns;
  /** Matches the line that makes something a test. The first group that took part is its name. */
  testDeclaration: RegExp;
  /** Each matches a line that declares something public. The first group is its name. */
  publicNames: RegExp[];
  /** Ways to get around a check. */
  markers: Marker[];
}

/** One line seen three ways, each with its runs of white space collapsed. */
export interface Views {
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

/** `tests` and `product` confine a spelling that is innocent on the other side. */
export type Marker = [kind: MarkerKind, view: keyof Views, pattern: RegExp, only?: 'tests' | 'product'];

/** One pattern from a list of alternatives, which is easier to read and extend than one long literal. */
export function anyOf(...alternatives: RegExp[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), alternatives[0]?.flags);
}
