import { z } from 'zod';
import { validated, parseJson } from './json.js';
import { MAX_MESSAGE_LENGTH } from './limits.js';
import { type TestStatus, type TestReport, type TestCase, forEachLine, testCase } from './report.js';

const FORMAT = 'go test -json';
const eventSchema = z.object({
  Action: z.string(),
  Package: z.string().default(''),
  /** Names the package in the compiler's events. */
  ImportPath: z.string().optional(),
  FailedBuild: z.string().optional(),
  Test: z.string().default(''),
  Output: z.string().default(''),
});
const OUTCOMES: Record<string, TestStatus> = { pass: 'passed', fail: 'failed', skip: 'skipped' };
const STATUS_LINE = /^\s*(?:=== (?:RUN|PAUSE|CONT|NAME)|--- (?:PASS|FAIL|SKIP):|FAIL\n|PASS\n)/;

export function readGoTest(text: string): TestReport {
  const cases: TestCase[] = [];
  const builds = new Map<string, string>();
  /** For each package, the output of each unfinished test. The package's own output has the key ''. */
  const running = new Map<string, Map<string, string>>();
  const packagesWithFailedTest = new Set<string>();
  const append = (texts: Map<string, string>, key: string, more: string) =>
    texts.set(key, ((texts.get(key) ?? '') + more).slice(0, MAX_MESSAGE_LENGTH));

  forEachLine(text, (line) => {
    // Before Go 1.24, a package that does not build is reported in plain text.
    const failedPackage = /^FAIL\s+(\S+) \[\w+ failed\]$/.exec(line)?.[1];
    if (failedPackage) cases.push(loadFailureCase(failedPackage, line));
    if (!line.startsWith('{')) return;
    const { Action, Package, ImportPath, FailedBuild, Test, Output } = validated(eventSchema, parseJson(line), FORMAT);
    if (ImportPath !== undefined) return void append(builds, ImportPath, Output);
    const printed = running.get(Package) ?? new Map<string, string>();
    running.set(Package, printed);
    const outcome = OUTCOMES[Action];
    if (!outcome) return void append(printed, Test, STATUS_LINE.test(Output) ? '' : Output);

    const message = outcome === 'passed' ? '' : (printed.get(Test) ?? '');
    printed.delete(Test);
    if (Test) {
      if (outcome === 'failed') packagesWithFailedTest.add(Package);
      cases.push(testCase({ className: Package, name: Test, outcome, message }));
      return;
    }
    running.delete(Package);
    if (outcome !== 'failed') return;
    // A test that exits the process or exceeds -timeout has no result event.
    for (const [name, own] of printed)
      cases.push(testCase({ className: Package, name, outcome, message: own || message }));
    if (printed.size === 0 && !packagesWithFailedTest.has(Package))
      cases.push(loadFailureCase(Package, builds.get(FailedBuild ?? '') ?? message));
  });
  return { kind: 'tests', format: 'gotest', cases, aborted: running.size > 0 };
}

function loadFailureCase(name: string, message: string): TestCase {
  return testCase({ className: name, name, outcome: 'failed', message, loadFailure: true });
}
