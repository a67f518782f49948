import { posix } from 'node:path';
import type { Finding } from '../result/requirement.js';
import { isKind, isTestFile } from '../stacks/file-kind.js';
import {
  type ChangeBlock,
  hasContent,
  matchOnce,
  type ScannedFile,
  type SourceLine,
  weakeningFinding,
} from './scan.js';
import { declaredTest, isAssertion, isChangedTest, isWeakAssertion } from './test-code.js';

export function mayHoldTests(file: ScannedFile): boolean {
  return file.language === 'rust' || isChangedTest(file) || isTestFile(file.oldPath);
}

/** Tests that a change deletes, hides from the runner or strips of assertions. At most one finding per file. */
export function findWeakenedTests(files: ScannedFile[]): Finding[] {
  const testFiles = files.filter(mayHoldTests);
  const movedLine = matchOnce(testFiles.flatMap((file) => file.added.map((line) => line.literal)));
  const movedTest = matchOnce(testFiles.flatMap((file) => testsIn(file, file.added).map(({ name }) => name)));
  const removedCode = files.filter((file) => file.status === 'removed' && !isChangedTest(file));

  return testFiles.flatMap((file) => {
    // It is fine to delete tests together with the code that they tested.
    if (file.status === 'removed' && removedCode.some((code) => isSubjectOf(file, code))) return [];
    if (file.status === 'renamed' && isNoLongerDiscovered(file)) {
      return [weakeningFinding(file, `was ${file.oldPath}, and test runners may not find it under its new name`, [])];
    }
    const deletedLines = new Set(file.removed.filter((line) => !movedLine(line.literal)));
    const finding =
      deletedTests(file, deletedLines, movedTest) ?? weakenedAssertions(file, deletedLines) ?? earlyReturn(file);
    return finding ? [finding] : [];
  });
}

function testsIn(file: ScannedFile, lines: SourceLine[]): { name: string; line: SourceLine }[] {
  return lines.flatMap((line) => {
    const name = declaredTest(line, file.language);
    return name === null ? [] : [{ name, line }];
  });
}

/** `src/price.js`, `test/price.test.js` and `PriceTest.java` share a subject. */
function subjectOf(path: string): string {
  const stem = posix.basename(path).split('.')[0] ?? '';
  return stem.replace(/^test_|_(?:test|spec)$|Tests?$/, '').toLowerCase();
}

const GENERIC_FOLDER = /^(?:src|lib|app|main|java|kotlin|scala|source|include)$/;

/**
 * Whether `test` tests `code`. Besides a matching name, it must import the file, or mention each of its folders in its
 * path or text.
 */
function isSubjectOf(test: ScannedFile, code: ScannedFile): boolean {
  const subject = subjectOf(test.path);
  const isSameLanguage = code.language === test.language || /\.(?:vue|svelte)$/.test(code.path);
  if (!isSameLanguage || subjectOf(code.path) !== subject) return false;
  const text = test.removed.map(({ literal }) => literal).join('\n');
  const stem = (path: string) => path.replace(/\.\w+$/, '');
  const imported = [...text.matchAll(/['"](\.\.?\/[^'"\n]{1,300})['"]/g)]
    .map(([, path = '']) => stem(posix.join(posix.dirname(test.path), path)))
    .filter((path) => subjectOf(path) === subject && !/(?:^|\/)(?:dist|build)\//.test(path));
  if (imported.length > 0) return imported.includes(stem(code.path));
  const known = new Set(`${test.path} ${text}`.split(/[^\w-]+/));
  return code.path
    .split('/')
    .slice(0, -1)
    .every((folder) => GENERIC_FOLDER.test(folder) || known.has(folder));
}

function isNoLongerDiscovered({ oldPath, path }: ScannedFile): boolean {
  // In these folders, Jest and Mocha run every script.
  return (
    isKind(oldPath, 'test-suite') &&
    !isKind(path, 'test-suite') &&
    !/(?:^|\/)(?:__tests__\/.*|test\/[^/]*)\.[cm]?[jt]sx?$/.test(path)
  );
}

function deletedTests(
  file: ScannedFile,
  deletedLines: Set<SourceLine>,
  moved: (name: string) => boolean,
): Finding | null {
  const [before, after] = [testsIn(file, file.removed), testsIn(file, file.added)];
  if (file.status === 'removed' && file.hunks.length === 0 && file.kind !== 'text' && isKind(file.path, 'test-suite')) {
    return weakeningFinding(file, 'is deleted, with its tests', []);
  }
  const lost = before.filter(({ name }) => !moved(name));
  // If as many tests are added as removed, they were renamed.
  const count = Math.min(lost.length, before.length - after.length);
  if (count <= 0 || wasRenamedElsewhere(file, deletedLines) || becameTable(file)) return null;
  const lines = lost.map(({ line }) => line);
  return weakeningFinding(file, `loses ${count} ${count === 1 ? 'test' : 'tests'}`, lines);
}

/** The names are gone, but every assertion turns up again in another file. */
function wasRenamedElsewhere(file: ScannedFile, deletedLines: Set<SourceLine>): boolean {
  const assertions = file.removed.filter(isAssertion);
  return assertions.length > 0 && !file.added.some(isAssertion) && assertions.every((line) => !deletedLines.has(line));
}

/** Several tests or assertions folded into one that runs over a table of cases. */
function becameTable(file: ScannedFile): boolean {
  const table = /\.each\b|\bparametrize\b|\bsubTest\b|@ParameterizedTest\b|^\[(?:Theory|TestCase)\b|#\[case\b|^for\b/;
  const count = (lines: SourceLine[]) => lines.filter((line) => table.test(line.code)).length;
  if (count(file.added) <= count(file.removed)) return false;
  // A table holds the inputs and results of the tests that it replaces. Any other loop does not.
  const valuesIn = (lines: SourceLine[]) =>
    new Set(lines.flatMap(({ literal }) => literal.replace(/["`]/g, "'").match(/'[^']*'|(?<![\w.])\d[\d.]*/g) ?? []));
  const withoutName = (line: SourceLine) => ({
    ...line,
    literal: line.literal.replace(declaredTest(line, file.language) || /^$/, ''),
  });
  const before = [...valuesIn(file.removed.map(withoutName))].filter((value) => value !== "''");
  const after = file.added.map(({ literal }) => literal.replace(/["`]/g, "'")).join('\n');
  const addedValues = new Set([...valuesIn(file.added), ...(after.match(/\d[\d.]*/g) ?? [])]);
  const kept = before.filter(
    (value) => addedValues.has(value) || (value.startsWith("'") && after.includes(value.slice(1, -1))),
  );
  // The rows may also be defined elsewhere. The test that reads them then replaces the old tests.
  const readsRows = ({ added, removed }: ChangeBlock) =>
    count(added) > 0 &&
    removed.some(isAssertion) &&
    added.some((line) => declaredTest(line, file.language) !== null) &&
    valuesIn(added.map(withoutName)).size <= 1 &&
    !added.some((line) => /\d/.test(line.code));
  return file.blocks.some(readsRows) || (before.length > 0 && kept.length * 4 >= before.length * 3);
}

function isStrong(line: SourceLine): boolean {
  const callsHelper = /^(?:await |self\.)?_?(?:check|verify|expect|ensure)[A-Z_]\w*\(/.test(line.code);
  return callsHelper || (isAssertion(line) && !isWeakAssertion(line));
}

function weakenedAssertions(file: ScannedFile, deletedLines: Set<SourceLine>): Finding | null {
  if (
    !isTestFile(file.oldPath) &&
    !isChangedTest(file) &&
    !file.removed.some((line) => /\bassert_(?:eq|ne)!/.test(line.code))
  )
    return null;
  const [before, after] = [file.removed.filter(isStrong), file.added.filter(isStrong)];
  const lost = before.filter((line) => deletedLines.has(line));
  const count = Math.min(lost.length, before.length - after.length);
  if (count <= 0 || becameTable(file) || wasReplaced(file, lost)) return null;
  return weakeningFinding(file, `loses or loosens ${count} ${count === 1 ? 'assertion' : 'assertions'}`, lost);
}

/** Replacing several assertions with one, or with a checking helper, usually tidies a test and does not weaken it. */
function wasReplaced(file: ScannedFile, lost: SourceLine[]): boolean {
  const replaced = new Set(file.blocks.filter((block) => block.added.some(isStrong)).flatMap((block) => block.removed));
  return !file.added.some(isWeakAssertion) && lost.every((line) => replaced.has(line));
}

/** A bare `return` put in as the first statement of a test. */
function earlyReturn(file: ScannedFile): Finding | null {
  const returns = file.hunks.flatMap((hunk) => {
    const lines = hunk.filter((line) => line.sign !== '-' && hasContent(line));
    return lines.filter((line, index) => {
      const above = lines[index - 1];
      const opensTest = above?.sign === ' ' && declaredTest(above, file.language) !== null;
      return opensTest && line.sign === '+' && /^return;?$/.test(line.code);
    });
  });
  return returns.length > 0 ? weakeningFinding(file, 'returns from a test before it checks anything', returns) : null;
}
