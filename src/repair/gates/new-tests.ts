import type { TestCase } from '../../formats/report.js';
import { pairWith } from '../../guards/scan.js';
import type { Gate } from '../../loop/attempt.js';
import { type Meter, testName, type TestRun } from '../../measure/meter.js';
import { isKind, isTestFile } from '../../stacks/file-kind.js';
import type { Tree } from '../../workspace/tree.js';
import type { Patch } from '../draft.js';
import type { Job } from '../job.js';
import { gate } from './gate.js';

type Outcome = 'fails' | 'does-not-load' | 'passes' | 'unknown';

const SUMMARIES: Record<Exclude<Outcome, 'passes'>, string> = {
  fails: 'They fail without the fix and pass with it.',
  'does-not-load': 'They do not load without the fix, which shows less than a failed assertion.',
  unknown: 'They could not be told apart from the other tests without the fix.',
};

/** Null when the patch adds no test file. `proves` says that a new test fails without the fix. */
export async function newTestsGate(
  { change, goal }: Job,
  patch: Patch,
  meter: Meter,
): Promise<{ gate: Gate; proves: boolean } | null> {
  const tests = [...patch.files].filter(([path]) => isTestFile(path));
  if (tests.length === 0) return null;
  const passing = (summary: string, proves = false) => ({ gate: gate('new tests', summary, []), proves });
  const failing = (problem: string) => ({ gate: gate('new tests', '', [problem]), proves: false });

  if (newCases(await meter.tests(change.head), await meter.tests(patch.tree))?.length === 0)
    return failing('The test command does not run them. Put them where it finds tests.');
  const hasFix = [...patch.files.keys()].some((path) => !isTestFile(path) && !isKind(path, 'prose'));
  if (!hasFix) return passing('They cover code that is already there.');

  const outcomeOn = async (tree: Tree) =>
    outcomeOf(await meter.tests(tree), await meter.tests(await tree.withFiles(Object.fromEntries(tests))));
  const outcome = await outcomeOn(change.head);
  if (outcome !== 'passes') return passing(SUMMARIES[outcome], outcome === 'fails');
  if (goal.wantsCoverage) return passing('They cover code that is already there.');
  // The issue may itself ask for a test of what the pull request has done.
  if (goal.unmet.some(({ kind }) => kind === 'artifact') && (await outcomeOn(change.base)) !== 'passes')
    return passing('They do not pass without the pull request.');
  return failing('They pass without the fix, so they do not test it.');
}

function outcomeOf(without: TestRun, withTests: TestRun): Outcome {
  if (without.kind !== 'measured' || withTests.kind !== 'measured') return 'unknown';
  if (withTests.passed) return 'passes';
  const failed = newCases(without, withTests)?.filter(({ outcome }) => outcome === 'failed');
  if (!failed) return without.passed ? 'fails' : 'unknown';
  if (failed.length === 0) return 'passes';
  return failed.every(({ loadFailure }) => loadFailure) ? 'does-not-load' : 'fails';
}

/** Null without a report from both runs. A new test may share its name with an old one. */
function newCases(before: TestRun, after: TestRun): TestCase[] | null {
  if (before.kind !== 'measured' || after.kind !== 'measured' || !before.cases || !after.cases) return null;
  const wasThere = pairWith(before.cases.map(testName));
  return after.cases.filter((test) => !wasThere(testName(test)));
}
