import { stripVTControlCharacters as withoutColours } from 'node:util';
import { z } from 'zod';
import { validated, parseJson } from './json.js';
import { MAX_MESSAGE_LENGTH, malformed } from './limits.js';
import {
  type TestReport,
  type TestCase,
  testCase,
  forEachLine,
  type LintReport,
  type LintFinding,
  lintFinding,
} from './report.js';

const START = /^running \d+ tests?[ \r]*$/m;
const PANIC = /^thread '.*' (?:\(\d+\) )?panicked at (\S+):\n(.*)/m;
const COMPILE_FAILURE = /^error: could not compile `([\w-]+)`/m;
const TARGET =
  /^(?:Running (?:unittests )?(\S+) \((?:.*[/\\])?([\w-]+?)(?:-[\da-f]{16})?(?:\.exe)?\)|Doc-tests (\S+))$/;
const RESULT = /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. (.*)$/;
const OUTCOME = /^(?:(ok)|(FAILED)|ignored)\b/;

export function isLibtest(text: string): boolean {
  return START.test(text) || COMPILE_FAILURE.test(text);
}

/** What `cargo test 2>&1` prints. Stable Rust has no other report. */
export function readLibtest(text: string): TestReport {
  const cases: TestCase[] = [];
  const failures = new Map<string, TestCase>();
  let suite: string[] = [];
  let [isRunning, aborted] = [false, false];
  let unfinished: string | undefined;
  let currentFailure: TestCase | undefined;

  function end(name: string, word: string): void {
    const [found, passed, failed] = OUTCOME.exec(word) ?? [];
    // On one thread, what a child process prints comes between a test's name and its result.
    unfinished = found ? undefined : name;
    if (!found) return;
    // Drop the line number from a doctest's name, because any edit above the doctest changes it.
    const test = testCase({
      suite,
      name: name.replace(/ \(line \d+\)$/, ''),
      outcome: passed ? 'passed' : failed ? 'failed' : 'skipped',
    });
    cases.push(test);
    if (failed) failures.set(name, test);
  }

  forEachLine(withoutColours(text), (line) => {
    const [, source, binary, documented] = TARGET.exec(line) ?? [];
    const heading = /^---- (.+) stdout ----$/.exec(line)?.[1];
    if (heading) currentFailure = failures.get(heading);
    else if (currentFailure && line !== 'failures:') {
      if (currentFailure.message.length < MAX_MESSAGE_LENGTH)
        currentFailure.message += `${currentFailure.message && '\n'}${line}`;
    } else if (source || documented) suite = documented ? [documented, 'doc-tests'] : [binary ?? '', source ?? ''];
    else if (START.test(line)) [aborted, isRunning] = [aborted || isRunning, true];
    else if (line.startsWith('test result: ')) [isRunning, unfinished] = [false, undefined];
    else if (line === 'failures:') currentFailure = undefined;
    else {
      const [, name = unfinished, word = line] = RESULT.exec(line) ?? [];
      if (isRunning && name) end(name, word);
    }
  });
  // Put the assertion first, as other runners do.
  for (const test of cases) test.message = test.message.replace(PANIC, '$2 (at $1)');
  const crate = cases.length === 0 ? COMPILE_FAILURE.exec(text)?.[1] : undefined;
  if (crate)
    cases.push(
      testCase({ name: crate, outcome: 'failed', message: text.slice(text.search(/^error/m)), loadFailure: true }),
    );
  return { kind: 'tests', format: 'libtest', cases, aborted: aborted || isRunning };
}

const FORMAT = "Cargo's JSON messages";
const lineSchema = z.object({ reason: z.string(), message: z.unknown().optional() });
const diagnosticSchema = z.object({
  message: z.string(),
  level: z.string(),
  code: z.object({ code: z.string() }).nullish(),
  spans: z.array(z.object({ file_name: z.string(), line_start: z.number(), is_primary: z.boolean() })),
});

/** What `cargo clippy --message-format=json` prints. */
export function readCargoMessages(text: string): LintReport {
  // A file is checked once for each target that uses it.
  const findings = new Map<string, LintFinding>();
  const fatal = new Map<string, LintFinding>();
  let finished = false;
  forEachLine(text, (line) => {
    const { reason, message: diagnostic } = validated(lineSchema, parseJson(line), FORMAT);
    finished ||= reason === 'build-finished';
    if (reason !== 'compiler-message') return;
    const { message, level, code, spans } = validated(diagnosticSchema, diagnostic, FORMAT);
    const span = spans.find(({ is_primary }) => is_primary);
    if (!span) return;
    const finding = lintFinding(span.file_name, span.line_start, code?.code, message);
    findings.set(JSON.stringify(finding), finding);
    if (level === 'error' && /^(?:E\d+)?$/.test(code?.code ?? '')) fatal.set(JSON.stringify(finding), finding);
  });
  if (!finished) throw malformed(FORMAT, 'it stops before the build finished');
  return { kind: 'lint', format: 'cargo', findings: [...findings.values()], suppressed: 0, fatal: [...fatal.values()] };
}
