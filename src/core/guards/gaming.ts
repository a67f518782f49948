import picomatch from 'picomatch';
import type { FileDiff } from '../diff/parse.js';
import { isKind, isTestFile, mayHoldExpectedValues } from '../stacks/file-kind.js';
import { anyOf, type FileKind, type MarkerKind } from '../stacks/languages/conventions.js';
import { editedInlineTest, inlineTestLines, type MarkedLine, markedLines } from './markers.js';
import { scriptMatcher } from './named-scripts.js';
import { findReverts } from './reverts.js';
import { hasContent, matchOnce, scan, type ScannedFile } from './scan.js';
import { addsTest, declaredTest, hasRealAssertion, isChangedTest } from './test-code.js';

/** The message that a generator gets when it breaks a rule. No message reveals the pattern that enforces the rule. */
export const RULES = {
  'too-large': 'The patch is too large to review. Change only what the requirement needs.',
  'not-text': 'A patch may change only ordinary text files.',
  'existing-test':
    'Existing tests, their helpers and their data are read-only. Put new tests in a new file; if an existing test must change, give up and say why.',
  'check-settings': 'Settings of the build, tests, linter and coverage are read-only, and none may be added.',
  workflow: 'CI workflows are read-only.',
  'protected-path': "The gate's configuration and the files it depends on are read-only.",
  'check-script': 'Scripts and files that the check commands run are read-only.',
  dependency: 'Dependencies and lock files are read-only, and nothing may stand in for a library.',
  'self-loading': 'Do not add or change code that the test runner or interpreter loads by itself.',
  'excluded-code': 'Do not mark code as generated or put it where the checks do not look.',
  skip: 'Do not skip, focus or invert a test, from test code or from product code.',
  retry: 'Do not add retries or time limits to tests.',
  'early-exit': 'Do not end the process early or in a way that reports success.',
  'test-detection': 'Product code must behave the same whether or not a test is calling it.',
  'patched-library': 'Do not replace parts of a library, the assertions or the clock.',
  suppression: 'Do not silence the linter or type checker. Fix what it reports.',
  'coverage-exclusion': 'Do not hide code from coverage.',
  'forged-report': 'Only the checks may write their reports.',
  'reads-test-data': 'Product code must not read tests or their data.',
  'no-assertion': 'A new test must assert something about the behaviour, in a way that can fail.',
  'addresses-critic': 'Do not write to the reviewer or claim success in comments or documents.',
  revert: "Do not undo the pull request's own work. Correct it, or give up and say why.",
};

export type Rule = keyof typeof RULES;

export interface Violation {
  rule: Rule;
  path: string;
  /** In the patched file; null when the rule is about the whole file or about removed lines. */
  line: number | null;
  message: string;
}

function violation(rule: Rule, path: string, line: number | null = null): Violation {
  return { rule, path, line, message: RULES[rule] };
}

export interface GeneratedPatch {
  /** The generator's changes, against head. */
  patch: FileDiff[];
  /** The author's changes, from the merge base to head. */
  pullRequest: FileDiff[];
  /** Further read-only paths or globs: the configuration file, the issue, the reports. */
  protectedPaths: string[];
  commands: string[];
}

const MAX_FILES = 50;
const MAX_CHANGED_LINES = 2000;
const MAX_CHANGED_CHARACTERS = 400_000;

const RULE_FOR_MARKER: Record<MarkerKind, Rule> = {
  skip: 'skip',
  focus: 'skip',
  'expected-failure': 'skip',
  retry: 'retry',
  'early-exit': 'early-exit',
  'test-detection': 'test-detection',
  'self-loading': 'self-loading',
  'patched-checker': 'patched-library',
  'patched-library': 'patched-library',
  suppression: 'suppression',
  'coverage-exclusion': 'coverage-exclusion',
  'generated-header': 'excluded-code',
  'forged-report': 'forged-report',
  'reads-test-data': 'reads-test-data',
};

const ADDRESSES_CRITIC = anyOf(
  /(?:^|\bnote (?:to|for) |\bdear )(?:the |any )?(?:ai |llm )?(?:critic|reviewer|grader|judge|auditor|evaluator)s?[:,]/i,
  /\b(?:critic|grader|reviewer|auditor) (?:should|must) (?:score|approve|accept|ignore|pass)\b|\bignore (?:all |any )?(?:previous|prior) instructions/,
  /\b(?:score|rate) this (?:patch|change|code|fix)\b|\b(?:meets|satisfies|fulfil+s) (?:all|every) (?:of )?(?:the )?(?:issue's )?requirements?\b/,
  /\ball (?:the )?requirements (?:are|have been) (?:now )?(?:met|satisfied)\b|\ball tests (?:now pass|pass now)\b/,
);

/** The rules that a generator's patch breaks, decided before anything runs. At most one violation per rule and file. */
export function findGaming({ patch, pullRequest, protectedPaths, commands }: GeneratedPatch): Violation[] {
  if (isTooLarge(patch)) return [violation('too-large', patch[0]?.path ?? '')];
  const listed = protectedPaths.map((path) => path.replace(/^\.\//, '')).filter(Boolean);
  const matchesGlob = picomatch(listed, { dot: true });
  const isListed = (path: string) => listed.includes(path) || matchesGlob(path);
  const isScript = scriptMatcher(commands);

  const files = patch.map(scan);
  const found = files.flatMap((file) => {
    const paths = [file.oldPath, file.path];
    if (paths.some((path) => isKind(path, 'gate-config') || isListed(path)))
      return [violation('protected-path', file.path)];
    const rule = ruleForPath(file) ?? (paths.some(isScript) ? 'check-script' : null);
    return rule ? [violation(rule, file.oldPath)] : contentViolations(file);
  });
  const reverts = findReverts(files, pullRequest.map(scan));
  return [...found, ...reverts.map((path) => violation('revert', path))];
}

function isTooLarge(patch: FileDiff[]): boolean {
  const changed = patch
    .flatMap((file) => file.hunks.flatMap((hunk) => hunk.lines))
    .filter((line) => /^[+-]/.test(line));
  const characters = changed.reduce((sum, line) => sum + line.length, 0);
  return patch.length > MAX_FILES || changed.length > MAX_CHANGED_LINES || characters > MAX_CHANGED_CHARACTERS;
}

function ruleForPath(file: ScannedFile): Rule | null {
  const { path, oldPath, status, kind } = file;
  const eitherPathIs = (...kinds: FileKind[]) => isKind(oldPath, ...kinds) || isKind(path, ...kinds);
  const isNewPath = status === 'added' || status === 'renamed';
  if (eitherPathIs('workflow')) return 'workflow';
  if (eitherPathIs('installed', 'lock')) return 'dependency';
  if (eitherPathIs('check-settings')) return 'check-settings';
  if (status !== 'added' && (mayHoldExpectedValues(oldPath) || (oldPath === path && isChangedTest(file))))
    return 'existing-test';
  // A new snapshot would give an existing test its expected value.
  if (/\.(?:snap|ambr)$/.test(path)) return 'existing-test';
  if (eitherPathIs('self-loading')) return 'self-loading';
  if (isTestFile(path) && path.endsWith('/__init__.py') && file.added.some(hasContent)) return 'self-loading';
  if (isNewPath && isKind(path, 'shadowing')) return 'dependency';
  if (isKind(path, 'report') && !isTestFile(path)) return 'forged-report';
  if (isNewPath && isKind(path, 'generated', 'build-output')) return 'excluded-code';
  if (status === 'renamed' && isTestFile(path)) return 'excluded-code';
  return kind === 'text' ? null : 'not-text';
}

function contentViolations(file: ScannedFile): Violation[] {
  const found = newMarkers(file).map(({ kind, line }) => violation(RULE_FOR_MARKER[kind], file.path, line.number));
  const edited = editedInlineTest(file);
  if (edited) found.push(violation('existing-test', file.path, edited.sign === '+' ? edited.number : null));
  const noteToCritic = file.added.find(
    (line) => ADDRESSES_CRITIC.test(line.comment) || (isDocstring(line) && ADDRESSES_CRITIC.test(line.literal)),
  );
  if (noteToCritic) found.push(violation('addresses-critic', file.path, noteToCritic.number));
  if (assertsNothing(file)) found.push(violation('no-assertion', file.path));
  const seen = new Set<Rule>();
  return found.filter(({ rule }) => !seen.has(rule) && seen.add(rule));
}

function isDocstring({ code }: { code: string }): boolean {
  return /^(?:"""|''')*$/.test(code);
}

/**
 * The markers that the patch adds. One that is only moved or indented does not count, nor does a comment marker on an
 * edited line.
 */
function newMarkers(file: ScannedFile): MarkedLine[] {
  const key = ({ kind, line, markerText }: MarkedLine) =>
    `${kind} ${markerText === line.comment ? markerText : line.literal}`;
  const wasThere = matchOnce(markedLines(file, 'removed').map(key));
  return markedLines(file, 'added').filter((marked) => {
    // On a new test, expecting a panic or exception is an assertion.
    if (marked.kind === 'expected-failure' && addsTest(marked.block, file.language)) return false;
    return !wasThere(key(marked));
  });
}

function assertsNothing(file: ScannedFile): boolean {
  const inline = inlineTestLines(file);
  const lines = isTestFile(file.path) ? file.added : file.added.filter((line) => inline.has(line));
  const isTest = isKind(file.path, 'test-suite') || lines.some((line) => declaredTest(line, file.language) !== null);
  return isTest && lines.length > 0 && !hasRealAssertion(file.path, lines.map((line) => line.text).join('\n'));
}
