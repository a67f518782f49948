import { posix } from 'node:path';
import { addedLines, type FileDiff, removedLines } from '../diff/parse.js';
import type { TestCase } from '../formats/report.js';
import { lineLexer } from '../guards/lexer.js';
import { declaredTest } from '../guards/test-declarations.js';
import { type Meter, testName } from '../measure/meter.js';
import { isKind, isTestFile } from '../stacks/file-kind.js';
import { prefixOf, textOf } from '../stacks/folder.js';
import { commandFor } from '../stacks/prober.js';
import { languageOf } from '../stacks/stacks.js';
import type { Change, Tree } from '../workspace/tree.js';
import type { Bench } from './bench.js';
import { probeSeconds } from './run.js';

const MAX_FILES_RUN_ALONE = 5;

/** A test that the change adds and that passes on head. Without a test report, a whole file. */
export interface NewTest {
  name: string;
  passesOnBase: boolean;
}

export interface TestEdits {
  /** The change's test files and their data, as on head; null where it deletes one. */
  files: Record<string, string | null>;
  /** The files that gain a test. */
  suites: FileDiff[];
}

/** Null when there is nothing to learn: no test is added, or nothing but tests changes. */
export async function testEdits({ files, head }: Change): Promise<TestEdits | null> {
  const tests = files.filter(({ path }) => isTestFile(path));
  const suites = tests.filter((file) => file.kind === 'text' && isKind(file.path, 'test-suite') && gainsTest(file));
  if (suites.length === 0 || !files.some(({ path }) => !isTestFile(path) && languageOf(path))) return null;
  const edits: TestEdits = { files: {}, suites };
  for (const { path, oldPath, status, kind } of tests) {
    if (status === 'removed' || status === 'renamed') edits.files[oldPath] = null;
    if (status !== 'removed' && kind === 'text') edits.files[path] = await textOf(head, path);
  }
  return edits;
}

function gainsTest(file: FileDiff): boolean {
  const language = languageOf(file.path);
  const declared = (lines: { text: string }[]) =>
    lines.filter(({ text }) => declaredTest(lineLexer(language, true)(text), language) !== null).length;
  return file.status === 'added' || declared(addedLines(file)) > declared(removedLines(file));
}

/** Runs the suite on the base code with the change's tests. Null without a report that names each test. */
export async function runByReport(edits: TestEdits, { base, head }: Change, meter: Meter): Promise<NewTest[] | null> {
  const casesOf = async (tree: Tree) => {
    const run = await meter.tests(tree);
    return run.kind === 'measured' ? run.cases : null;
  };
  const after = await casesOf(head);
  const before = after && (await casesOf(base));
  if (!after || !before) return null;
  const [old, now] = [outcomesOf(before), outcomesOf(after)];
  const mixed = await casesOf(await base.withFiles(edits.files));
  if (!mixed) return null;

  // A file that imports something new does not load on base, and its tests are absent from the report.
  const unloaded = mixed.filter((test) => test.loadFailure && !old.has(testName(test)));
  // pytest then runs no file at all, so the others get a run without it.
  const loadable = Object.entries(edits.files).filter(([path]) => !unloaded.some((test) => standsFor(test, path)));
  const halted =
    mixed.length === unloaded.length && edits.suites.some((suite) => loadable.some(([path]) => path === suite.path));
  const retried = halted ? await casesOf(await base.withFiles(Object.fromEntries(loadable))) : mixed;
  if (!retried) return null;

  const onBase = outcomesOf(retried);
  const moved = new Set(before.filter((test) => !now.has(testName(test))).map(({ name }) => name));
  const added = new Set(after.filter(({ name }) => !moved.has(name)).map(testName));
  return [...added].flatMap((name) => {
    const outcome = onBase.get(name) ?? (unloaded.length > 0 ? 'failed' : 'skipped');
    if (old.has(name) || now.get(name) !== 'passed' || outcome === 'skipped') return [];
    return [{ name, passesOnBase: outcome === 'passed' }];
  });
}

function standsFor(failure: TestCase, path: string): boolean {
  return `${testName(failure)} ${failure.file ?? ''}`.split(/[\s/.]/).includes(posix.parse(path).name);
}

function outcomesOf(cases: TestCase[]): Map<string, TestCase['outcome']> {
  const outcomes = new Map<string, TestCase['outcome']>();
  for (const test of cases) if (outcomes.get(testName(test)) !== 'failed') outcomes.set(testName(test), test.outcome);
  return outcomes;
}

/** Runs each file that gains a test by the probe command, on head and on the base code. */
export async function runByFile(edits: TestEdits, { change, stack, settings, runner }: Bench): Promise<NewTest[]> {
  const files = Object.fromEntries(
    Object.entries(edits.files).filter((entry): entry is [string, string] => entry[1] !== null),
  );
  const runnable = edits.suites.filter(
    ({ path }) => path.startsWith(prefixOf(settings)) && (stack.language ?? languageOf(path)) === languageOf(path),
  );
  const tests: NewTest[] = [];
  for (const { path } of runnable.slice(0, MAX_FILES_RUN_ALONE)) {
    const job = {
      command: commandFor({ path, source: files[path] ?? '' }, stack, settings),
      timeout: probeSeconds(settings),
    };
    const after = await runner.run({ ...job, tree: change.head });
    if (after.kind !== 'exited' || after.exitCode !== 0) continue;
    const before = await runner.run({ ...job, tree: change.base, files });
    if (before.kind === 'exited') tests.push({ name: path, passesOnBase: before.exitCode === 0 });
  }
  return tests;
}
