import { posix } from 'node:path';
import { z } from 'zod';
import { roomFor } from '../context/for-tests.js';
import { addedLines, type FileDiff, removedLines } from '../../core/diff/parse.js';
import type { TestCase } from '../../core/formats/report.js';
import { lineLexer } from '../../core/guards/lexer.js';
import { declaredTest } from '../../core/guards/test-code.js';
import { type Meter, testName } from '../measure/meter.js';
import type { TestCheck } from '../../core/result/checks.js';
import {
  type Evidence,
  type Finding,
  fullId,
  isFromExistingTest,
  type Requirement,
  fingerprint,
} from '../../core/result/requirement.js';
import { isKind, isTestFile } from '../../core/stacks/file-kind.js';
import { workingDirectoryPrefix, readText } from '../../core/stacks/folder.js';
import { commandFor } from '../../core/stacks/prober.js';
import { languageOf } from '../../core/stacks/stacks.js';
import { clipEnd, clipMiddle, count } from '../../core/text/clip.js';
import { section } from '../../core/text/prompt.js';
import type { Change, Tree } from '../../adapters/workspace/tree.js';
import type { TestFileContext } from './test-file-driver.js';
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
  for (const { path, oldPath, status, kind, converted } of tests) {
    if (status === 'removed' || status === 'renamed') edits.files[oldPath] = null;
    if (status !== 'removed' && kind === 'text' && !converted) edits.files[path] = await readText(head, path);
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
  const loadable = Object.entries(edits.files).filter(
    ([path]) => !unloaded.some((test) => isLoadFailureOf(test, path)),
  );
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

function isLoadFailureOf(failure: TestCase, path: string): boolean {
  return `${testName(failure)} ${failure.file ?? ''}`.split(/[\s/.]/).includes(posix.parse(path).name);
}

function outcomesOf(cases: TestCase[]): Map<string, TestCase['outcome']> {
  const outcomes = new Map<string, TestCase['outcome']>();
  for (const test of cases) if (outcomes.get(testName(test)) !== 'failed') outcomes.set(testName(test), test.outcome);
  return outcomes;
}

/** Runs each file that gains a test by the probe command, on head and on the base code. */
export async function runByFile(
  edits: TestEdits,
  { change, stack, settings, runner }: TestFileContext,
): Promise<NewTest[]> {
  const files = Object.fromEntries(
    Object.entries(edits.files).filter((entry): entry is [string, string] => entry[1] !== null),
  );
  const runnable = edits.suites.filter(
    ({ path }) =>
      path.startsWith(workingDirectoryPrefix(settings)) && (stack.language ?? languageOf(path)) === languageOf(path),
  );
  const tests: NewTest[] = [];
  for (const { path } of runnable.slice(0, MAX_FILES_RUN_ALONE)) {
    const request = {
      command: commandFor({ path, source: files[path] ?? '' }, stack, settings),
      timeout: probeSeconds(settings),
    };
    const after = await runner.run({ ...request, tree: change.head });
    if (after.kind !== 'exited' || after.exitCode !== 0) continue;
    const before = await runner.run({ ...request, tree: change.base, files });
    if (before.kind === 'exited') tests.push({ name: path, passesOnBase: before.exitCode === 0 });
  }
  return tests;
}

const MAX_TESTS = 30;
const MAX_FAILURES = 10;
const MAX_NAMED = 5;

const NEW_TESTS_TASK = `A change adds tests that fail without it and pass with it. For each numbered test, name the requirements whose behaviour its assertions check. Leave out a test that checks none of them.`;
const FAILING_TESTS_TASK = `A change makes existing tests fail. For each numbered test, name the requirement that asks for the very behaviour that the test now rejects: such a test only pins the old behaviour. Leave out a test whose failure no requirement calls for, since that is a regression.`;

const linksSchema = z.object({ links: z.array(z.object({ test: z.number(), requirement: z.string() })) });

type LinkContext = Pick<TestFileContext, 'asker' | 'change'>;

/** Adds each new test that fails on base as evidence to the met requirement that it tests. */
export async function creditTests(
  requirements: Requirement[],
  tests: NewTest[],
  edits: TestEdits,
  context: LinkContext,
): Promise<Requirement[]> {
  const names = tests
    .filter((test) => !test.passesOnBase)
    .map(({ name }) => name)
    .toSorted()
    .slice(0, MAX_TESTS);
  const met = requirements.filter(
    ({ status, kind }) => status === 'met' && (kind === 'behaviour' || kind === 'constraint'),
  );
  if (names.length === 0 || met.length === 0) return requirements;

  const code = edits.suites
    .map((file) => [file.path, ...addedLines(file).map(({ text }) => text)].join('\n'))
    .join('\n\n');
  const linked = await linkTests({ purpose: 'new-tests', task: NEW_TESTS_TASK, names, detail: code }, met, context);
  return requirements.map((requirement) => {
    const own = names.filter((name) => linked?.(name).includes(requirement)).slice(0, MAX_NAMED);
    return {
      ...requirement,
      evidence: [...requirement.evidence, ...own.map((name) => ({ kind: 'test' as const, name }))],
    };
  });
}

export function vacuousTests(tests: NewTest[]): Finding[] {
  const names = tests
    .filter((test) => test.passesOnBase)
    .map(({ name }) => name)
    .toSorted();
  if (names.length === 0) return [];
  const more = names.length > MAX_NAMED ? ` and ${count(names.length - MAX_NAMED, 'other')}` : '';
  const summary = `New tests pass without the change, so they do not show that it works: ${names.slice(0, MAX_NAMED).join(', ')}${more}.`;
  return [{ kind: 'vacuous-test', summary, basis: 'ran', evidence: [] }];
}

/**
 * Separates the newly failing tests that assert what the issue asks to change from those that the change broke. A
 * test that is already an open regression stays one while it fails. `cleared` has the summaries of those that do not.
 */
export async function explainFailures(
  check: TestCheck | null,
  requirements: Requirement[],
  openRegressions: Finding[],
  context: LinkContext,
): Promise<{ findings: Finding[]; cleared: string[] }> {
  if (!check || check.status === 'not-measured') return { findings: [], cleared: [] };
  const open = openRegressions.filter(isFromExistingTest).map(({ summary }) => summary);
  const stillFailing = check.newly_failing.map(({ name }) => brokenTestSummary(name));
  const namesFailures = check.basis === 'report' || check.status === 'passed';
  const cleared = namesFailures ? open.filter((summary) => !stillFailing.includes(summary)) : [];

  const added = new Set(check.added);
  const failures = check.newly_failing
    .filter(({ name }) => !added.has(name))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .slice(0, MAX_FAILURES);
  const fresh = failures.filter(({ name }) => !open.includes(brokenTestSummary(name)));
  const names = fresh.map(({ name }) => name);
  const detail = fresh.map(({ name, message }) => `${name}\n${clipMiddle(message, 1500)}`).join('\n\n');
  // A requirement such as "the tests pass" cannot be the reason for a test to fail.
  const askable = requirements.filter(
    ({ kind }) => kind === 'behaviour' || kind === 'artifact' || kind === 'constraint',
  );
  const linked =
    fresh.length > 0
      ? await linkTests({ purpose: 'failing-tests', task: FAILING_TESTS_TASK, names, detail }, askable, context)
      : null;
  const findings = failures.map((failure): Finding => {
    const { name, message } = failure;
    const [requirement] = linked?.(name) ?? [];
    const evidence: Evidence[] = [
      { kind: 'check', check: 'test', summary: clipEnd(message.trim().split('\n')[0] || name, 300) },
    ];
    if (requirement) {
      const summary = `${name} asserts the old behaviour that ${requirement.id} of ${requirement.issue} asks to change.`;
      return { kind: 'test-needs-update', summary, basis: 'ran', evidence };
    }
    // Without the model's answer, the issue may have asked for this, so the regression is only suspected.
    const basis = linked || !fresh.includes(failure) ? 'ran' : 'read';
    return { kind: 'regression', summary: brokenTestSummary(name), basis, evidence };
  });
  return { findings, cleared };
}

function brokenTestSummary(name: string): string {
  return `${name} passed before the change and fails now.`;
}

/** Asks which requirements each test belongs to. Null on a fault. */
async function linkTests(
  { purpose, task, names, detail }: { purpose: string; task: string; names: string[]; detail: string },
  requirements: Requirement[],
  { asker, change }: LinkContext,
): Promise<((name: string) => Requirement[]) | null> {
  const listed = requirements.map((spec) => `${fullId(spec)}: ${spec.text}\n  The issue says: ${spec.quote}`);
  const answer = await asker.json(
    {
      purpose,
      subject: {
        head: change.head.id,
        names,
        requirements: requirements.map((spec) => [fullId(spec), fingerprint(spec)]),
      },
      system: `${task} Give a requirement's id exactly as it is listed.`,
      prompt: [
        section('requirements', listed.join('\n')),
        section('tests', names.map((name, index) => `${index + 1}. ${name}`).join('\n')),
        section('detail', clipMiddle(detail, Math.floor(roomFor(asker) / 2))),
      ].join('\n\n'),
    },
    linksSchema,
  );
  if (!answer.ok) return null;
  const named = (id: string) => {
    const matching = requirements.filter((spec) => fullId(spec) === id || spec.id === id);
    return matching.length === 1 ? matching : [];
  };
  return (name) =>
    answer.value.links
      .filter(({ test }) => names[test - 1] === name)
      .flatMap(({ requirement }) => named(requirement.trim()));
}
