import { expect, test } from 'vitest';
import { readReport } from '../../../src/core/formats/read.js';

const events = (...all) => all.map((event) => JSON.stringify({ Action: '', Package: 'p', ...event })).join('\n');
const brief = ({ name, outcome, message, loadFailure }) =>
  [name, outcome, message, loadFailure && 'did not load'].filter(Boolean).join(' | ');
const jest = (file) =>
  JSON.stringify({ testResults: [{ name: 'a.test.js', status: 'failed', assertionResults: [], ...file }] });

test.each([
  [
    'go test -json',
    events(
      { Action: 'output', Test: 'TestA', Output: '=== RUN   TestA\n' },
      { Action: 'output', Test: 'TestA', Output: '    a_test.go:4: got 1\n' },
      { Action: 'fail', Test: 'TestA' },
      { Action: 'skip', Test: 'TestB' },
      { Action: 'output', Test: 'TestC', Output: 'panic: test timed out\n' },
      { Action: 'fail' },
    ),
    ['TestA | failed | a_test.go:4: got 1', 'TestB | skipped', 'TestC | failed | panic: test timed out'],
    false,
  ],
  [
    'a Go package that does not build',
    events(
      { Action: 'build-output', ImportPath: 'p [p.test]', Output: 'undefined: X' },
      { Action: 'fail', FailedBuild: 'p [p.test]' },
    ),
    ['p | failed | undefined: X | did not load'],
    false,
  ],
  ['go test -json that is cut off', events({ Action: 'pass', Test: 'TestA' }), ['TestA | passed'], true],
  [
    'cargo test',
    `   Compiling a v1.0.0\n     Running unittests src/lib.rs (target/debug/deps/a-0123456789abcdef)\n\nrunning 3 tests
test one - should panic ... ok\ntest two ... FAILED\ntest three ... ignored, slow\n\nfailures:\n\n---- two stdout ----\ntest fake ... ok\nthread 'two' panicked at a.rs:1:1:\nleft: 1\n\nfailures:\n    two
\ntest result: FAILED. 1 passed\n\n   Doc-tests a\n\nrunning 1 test\ntest src/lib.rs - add (line 12) ... ok\n\ntest result: ok. 1 passed\n`,
    [
      'one | passed',
      'two | failed | test fake ... ok\nleft: 1 (at a.rs:1:1)',
      'three | skipped',
      'src/lib.rs - add | passed',
    ],
    false,
  ],
  [
    'cargo test whose binary dies',
    'running 2 tests\ntest one ... ok\nerror: test failed (signal: 11)\n',
    ['one | passed'],
    true,
  ],
  [
    'Jest',
    jest({
      assertionResults: [
        { ancestorTitles: ['a'], title: 'one', status: 'failed', failureMessages: ['\u001b[31mno\u001b[0m'] },
      ],
    }),
    ['one | failed | no'],
    false,
  ],
  [
    'a Jest file that does not load',
    jest({ message: '  ● Test suite failed to run\n\nno' }),
    ['a.test.js | failed | no | did not load'],
    false,
  ],
  [
    'TAP',
    'TAP version 13\nok 1 - one\nnot ok 2 - two\n  ---\n  message: no\n  ...\nok 3 - three # SKIP\n1..3\n',
    ['one | passed', 'two | failed | message: no', 'three | skipped'],
    false,
  ],
  [
    'a crate that does not build',
    '  Compiling a\nerror: could not compile `a` (lib)\n',
    ['a | failed | error: could not compile `a` (lib) | did not load'],
    false,
  ],
  [
    "tape's TAP",
    'TAP version 13\n# adds\nok 1 is equal\n# halves\nnot ok 2 is equal\n# Subtest: own\nok 3 - own\n1..3\n# tests 3\n',
    ['adds > is equal | passed', 'halves > is equal | failed', 'own | passed'],
    false,
  ],
  ["node-tap's TAP", 'TAP version 14\n# Subtest: adds\nok 1 - adds # time=61.9ms\n1..1\n', ['adds | passed'], false],
  ['TAP with no plan', 'TAP version 13\nok 1 - one\n', ['one | passed'], true],
])('%s is read, also with CRLF and a byte-order mark', (_, text, cases, aborted) => {
  for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
    const report = readReport(saved);
    expect([report.cases.map(brief), report.aborted]).toEqual([cases, aborted]);
  }
});

test("Clippy's findings count once, and a compile error is fatal", () => {
  const spans = [{ file_name: 'src/lib.rs', line_start: 2, is_primary: true }];
  const message = (level, code) =>
    JSON.stringify({ reason: 'compiler-message', message: { message: 'no', level, code: { code }, spans } });
  const lines = [message('warning', 'clippy::all'), message('warning', 'clippy::all'), message('error', 'E0425')];
  expect(readReport([...lines, '{"reason":"build-finished"}'].join('\n'))).toMatchObject({
    findings: [{ file: 'src/lib.rs', line: 2, rule: 'clippy::all' }, { rule: 'E0425' }],
    fatal: [{ rule: 'E0425' }],
  });
  expect(readReport(lines.join('\n')).cause).toContain('stops before the build finished');
});

test('RSpec JSON gives each example, and a file that did not load', () => {
  const example = (status, more) => ({ full_description: status, file_path: './a_spec.rb', status, ...more });
  const report = readReport(
    JSON.stringify({
      messages: ['An error occurred while loading ./b_spec.rb'],
      examples: [
        example('passed'),
        example('pending', { pending_message: 'later' }),
        example('failed', { exception: { class: 'KeyError', message: '\nno key' } }),
      ],
      summary: { errors_outside_of_examples_count: 1 },
    }),
  );
  expect(report.cases.map(brief)).toEqual([
    'passed | passed',
    'pending | skipped | later',
    'failed | failed | KeyError: no key',
    'An error outside of examples | failed | An error occurred while loading ./b_spec.rb | did not load',
  ]);
});
