import { MAX_MESSAGE_LENGTH } from './limits.js';
import { testCase, type TestCase } from './report.js';
import type { Attributes, XmlReader } from './xml.js';

interface Suite {
  names: readonly string[];
  file: string | null;
}

const SKIPPED_STATUS = /^(?:disabled|notrun|skipped)$/i;
const SCRIPT_PATH = /^\S+\.[cm]?[jt]sx?$/;
const FAILURES = new Set(['failure', 'error']);
const RETRIED_FAILURES = new Set(['flakyFailure', 'flakyError']);
const NOT_LOADED = 'It did not load: its report counts an error, and no test.';

export function junitReader(): XmlReader {
  const cases: TestCase[] = [];
  const suites: Suite[] = [];
  const openCases: TestCase[] = [];
  const headers: { firstCase: number; claimsFailure: boolean; name: string }[] = [];
  let fromPytest = false;
  let failedOutsideCase = false;
  // The open child element, such as `failure`, whose text is the message of the current case.
  let explanation: { element: string; summary: string; detail: string } | undefined;

  function openChild(test: TestCase, element: string, attributes: Attributes) {
    if (FAILURES.has(element)) {
      if (test.outcome !== 'failed') test.message = '';
      test.outcome = 'failed';
    } else if (element === 'skipped' && test.outcome !== 'failed') {
      test.outcome = 'skipped';
    } else {
      test.flaky ||= RETRIED_FAILURES.has(element);
      return;
    }
    explanation = { element, summary: attributes.message ?? '', detail: '' };
  }

  return {
    open(name, attributes, parents) {
      const parent = parents.at(-1);
      const test = openCases.at(-1);
      if (name === 'testcase') {
        const started = startCase(attributes, suites.at(-1));
        openCases.push(started);
        cases.push(started);
      } else if (name === 'testsuite' || name === 'testsuites') {
        fromPytest ||= attributes.name === 'pytest' || attributes.name === 'pytest tests';
        const claimsFailure = Number(attributes.errors) > 0 || Number(attributes.failures) > 0;
        headers.push({ firstCase: cases.length, claimsFailure, name: attributes.name || 'A test suite' });
        if (name === 'testsuite') suites.push(startSuite(attributes, suites.at(-1)));
      } else if (test && parent === 'testcase') {
        openChild(test, name, attributes);
      } else if (parent === 'testsuite' || parent === 'testsuites') {
        failedOutsideCase ||= FAILURES.has(name);
      }
    },
    text(text) {
      if (explanation && explanation.detail.length < MAX_MESSAGE_LENGTH) explanation.detail += text;
    },
    close(name) {
      const test = openCases.at(-1);
      if (test && name === explanation?.element) {
        addMessage(test, explanation.summary.trim(), explanation.detail.trim());
        explanation = undefined;
      } else if (test && name === 'testcase') {
        test.flaky &&= test.outcome === 'passed';
        test.loadFailure = isLoadFailure(test);
        openCases.pop();
      } else if (name === 'testsuite' || name === 'testsuites') {
        const header = headers.pop();
        // A suite that counts a failure but has no cases did not load.
        if (header?.claimsFailure && header.firstCase === cases.length) {
          cases.push(testCase({ name: header.name, outcome: 'failed', message: NOT_LOADED, loadFailure: true }));
        }
        if (name === 'testsuite') suites.pop();
      }
    },
    finish() {
      if (fromPytest) markPytestReruns(cases);
      return { kind: 'tests', format: 'junit', cases, aborted: failedOutsideCase || cases.some(marksAbortedRun) };
    },
  };
}

function startSuite(attributes: Attributes, outer: Suite | undefined): Suite {
  const name = attributes.name ?? '';
  return {
    names: [...(outer?.names ?? []), name],
    // Vitest names a suite after its file.
    file: attributes.file ?? attributes.filepath ?? outer?.file ?? (SCRIPT_PATH.test(name) ? name : null),
  };
}

function startCase(attributes: Attributes, suite: Suite | undefined): TestCase {
  return {
    suite: suite?.names ?? [],
    className: attributes.classname ?? '',
    name: attributes.name ?? '',
    file: attributes.file ?? suite?.file ?? null,
    outcome: SKIPPED_STATUS.test(attributes.status ?? '') ? 'skipped' : 'passed',
    message: '',
    flaky: false,
    loadFailure: false,
  };
}

function addMessage(test: TestCase, summary: string, detail: string): void {
  if (test.message.length >= MAX_MESSAGE_LENGTH) return;
  const [head, body] = [summary.slice(0, MAX_MESSAGE_LENGTH), detail.slice(0, MAX_MESSAGE_LENGTH)];
  // The reason goes first. pytest's detail has it too, but only after the test's arguments and source.
  const leadsWithReason = body.includes(head) && body.indexOf(head) <= `${body}\n`.indexOf('\n');
  const parts = [test.message, leadsWithReason ? '' : head, body];
  test.message = parts.filter(Boolean).join('\n').slice(0, MAX_MESSAGE_LENGTH);
}

function isLoadFailure({ outcome, className, name, message }: TestCase): boolean {
  if (outcome !== 'failed') return false;
  const jest = className === 'Test suite failed to run';
  const vitestOrNode = SCRIPT_PATH.test(name) && (className === name || className === 'test');
  const go = className === '' && name === 'TestMain';
  return jest || vitestOrNode || go || message.startsWith('collection failure');
}

/** `pytest.exit` leaves a nameless case, and a crash inside pytest one called `internal`. */
function marksAbortedRun({ className, name }: TestCase): boolean {
  return (className === '' && name === '') || (className === 'pytest' && name === 'internal');
}

/** pytest's names are unique, so a repeat is a rerun, and each failed attempt looks like a pass. */
function markPytestReruns(cases: TestCase[]): void {
  const firstAttempts = new Map<string, TestCase>();
  const reruns = new Map<TestCase, TestCase[]>();
  for (const [index, test] of cases.entries()) {
    // Merged reports repeat names across suites, one for each run.
    if (test.suite !== cases[index - 1]?.suite) firstAttempts.clear();
    const identity = `${test.className}\0${test.name}`;
    const first = firstAttempts.get(identity);
    if (!first) firstAttempts.set(identity, test);
    else if (reruns.has(first)) reruns.get(first)?.push(test);
    else reruns.set(first, [first, test]);
  }
  for (const attempts of reruns.values()) {
    if (attempts.every((test) => test.outcome === 'passed')) for (const test of attempts) test.flaky = true;
  }
}
