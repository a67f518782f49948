import { describe, expect, test } from 'vitest';
import { exited, notRun } from '../../support/scripted-runner.js';
import { compare, giving, junit, side } from './scripted.js';

const lcov = (path, hits) =>
  `SF:${path}\n${Object.entries(hits)
    .map(([line, hit]) => `DA:${line},${hit}\n`)
    .join('')}end_of_record\n`;
/** A command that writes each of `reports`. */
const writing = (reports) => giving(exited(0, { reports }));
const coverage = (reports, base, head, settings) =>
  compare('coverage', { ...writing(reports), ...base }, head, {
    'coverage-report': Object.keys(reports),
    'min-coverage': 80,
    ...settings,
  });

describe("a report's path", () => {
  test('is resolved from where the report lies', async () => {
    const reports = {
      'packages/a/coverage/lcov.info': lcov('src/index.ts', { 1: 0 }),
      'packages/b/coverage/lcov.info': lcov('src/index.ts', { 1: 1 }),
    };
    const files = (text) =>
      Object.fromEntries(['', 'packages/a/', 'packages/b/'].map((at) => [`${at}src/index.ts`, text]));
    expect(await coverage(reports, files('a();\n'), files('b();\n'))).toMatchObject({
      percent: 50,
      uncovered: [{ path: 'packages/a/src/index.ts', lines: [1] }],
      summary: expect.stringContaining('not in the report: src/index.ts'),
    });
  });

  test('is resolved by the Go module', async () => {
    const profile =
      'mode: set\nexample.com/acme/api/client.go:2.1,2.9 1 1\nexample.com/acme/api/api/client.go:2.1,2.9 1 0';
    const base = { 'go.mod': 'module example.com/acme/api\n', 'client.go': 'package a\nfunc A() {}\n' };
    const check = await coverage({ 'cover.out': profile }, base, { 'api/client.go': 'package b\nfunc B() {}\n' });
    expect(check).toMatchObject({ status: 'failed', percent: 0 });
  });

  test("is resolved by a Kotlin file's package", async () => {
    const report =
      '<report><package name="com/acme/pay"><sourcefile name="Fee.kt"><line nr="2" ci="0"/></sourcefile></package></report>';
    const head = { 'src/main/kotlin/Fee.kt': 'package com.acme.pay\nfun fee() = 1\n' };
    const check = await coverage({ 'jacoco.xml': report }, { 'old/pay/Fee.kt': 'package old.pay\n' }, head);
    expect(check.uncovered).toEqual([{ path: 'src/main/kotlin/Fee.kt', lines: [2] }]);
  });
});

test.each([
  ['a.js', 'ran();\nsend(\n  OLD,\n);\n', 3],
  ['a.js', 'ran();\nconst x = items\n  .map(OLD);\n', 3],
  ['a.js', 'ran();\nconst x = `\n(\nOLD\n`;\n', 4],
  ['a.py', 'ran()\nx = 1 + \\\n    OLD\n', 3],
  ['a.py', 'ran()\nsend(")",  # )\n    OLD)\n', 3],
])('a further line of a statement that never ran is uncovered: %s %j', async (path, source, line) => {
  const check = await coverage(
    { report: lcov(path, { 1: 1, 2: 0 }) },
    { [path]: source },
    { [path]: source.replace('OLD', 'NEW') },
  );
  expect(check).toMatchObject({ status: 'failed', uncovered: [{ path, lines: [line] }] });
});

test('a line after a statement that never ran is no part of it', async () => {
  const source = 'send(1);\ntype A = OLD;\n';
  const check = await coverage(
    { report: lcov('a.ts', { 1: 0 }) },
    { 'a.ts': source },
    { 'a.ts': source.replace('OLD', 'NEW') },
  );
  expect(check).toMatchObject({ status: 'passed', percent: null });
});

test.each([
  ['api/app.py', 'def f():\n    return 1\n', 'not-measured'],
  ['ios/App.swift', 'func f() { g() }\n', 'not-measured'],
  ['src/types.ts', 'export interface A {\n  run(x: number): void;\n}\nexport type B = (a: A) => void;\n', 'passed'],
  ['api/types.go', 'package api\n\ntype A interface {\n\tRun(x int) error\n}\n', 'passed'],
  ['api/app.py', '# Nothing (yet).\n', 'passed'],
])(
  'beside covered code, an unreported %s of %j is %s under a minimum, and otherwise only named',
  async (path, text, status) => {
    for (const minimum of [80, '']) {
      const head = { 'src/a.ts': 'a();\n', [path]: text };
      const check = await coverage({ report: lcov('src/a.ts', { 1: 1 }) }, {}, head, { 'min-coverage': minimum });
      expect([check.status, check.summary.includes(path)]).toEqual([minimum ? status : 'passed', status !== 'passed']);
    }
  },
);

test.each([
  '<coverage><packages><class filename="a.js"><lines><line number="undefined" hits="1"/><line number="1" hits="1"/></lines></class></packages></coverage>',
  lcov('a.js', { 1: 1, undefined: 1 }),
])('one garbled line record is left out, with a notice', async (report) => {
  expect(await coverage({ report }, {}, { 'a.js': 'a();\n' })).toMatchObject({
    status: 'passed',
    summary: expect.stringContaining('1 line record of the report could not be read'),
  });
});

test('coverage is not blamed when the command that it shares with the tests fails', async () => {
  const settings = { 'coverage-command': '', 'test-command': 'check' };
  const check = await compare(
    'coverage',
    side(lcov('a.js', {}), 0),
    side(lcov('a.js', { 1: 1 }), 1, { 'a.js': 'a();\n' }),
    settings,
  );
  expect(check).toMatchObject({ status: 'passed', percent: 100 });
});

describe('tests', () => {
  const PASSING = junit({ 'a.one': 'passed' });
  const cases = (...all) =>
    `<testsuite>${all.map(([name, failed]) => `<testcase classname="a" name="${name}">${failed ? '<failure/>' : ''}</testcase>`).join('')}</testsuite>`;

  test('a shard that counts an error and no test did not load', async () => {
    const head = writing({ 'out/1.xml': PASSING, 'out/2.xml': '<testsuite name="b" tests="0" errors="1"/>' });
    expect(
      await compare('test', writing({ 'out/1.xml': PASSING }), head, { 'test-report': 'out/*.xml' }),
    ).toMatchObject({
      status: 'failed',
      newly_failing: [{ name: 'b', message: expect.stringContaining('did not load') }],
    });
  });

  test.each([
    ['a rerun', [['one']], 0, { status: 'passed', flaky: ['a > one'], totals: { failed: 0 } }],
    ['two tests of one name on base', [['one'], ['one']], 0, { status: 'failed' }],
    ['a runner that fails for it', [['one']], 1, { status: 'failed' }],
  ])('a failure and then a pass, given %s', async (_, base, exitCode, expected) => {
    expect(await compare('test', side(cases(...base)), side(cases(['one', true], ['one']), exitCode))).toMatchObject(
      expected,
    );
  });

  test.each([
    ['one(java.lang.Object@1b6d3586)', 'one(java.lang.Object@4554617c)'],
    ['one[Foo object at 0x7f3a9c001d90]', 'one[Foo object at 0x7f11aa0b2e50]'],
    ['one at 2026-12-31T08:40:03.108Z', 'one at 2026-12-31T08:41:35.229Z'],
    ['one at 1798706403108', 'one at 1798706495229'],
  ])('%s is the same test as %s', async (before, after) => {
    const check = await compare(
      'test',
      side(cases([before, true], ['two']), 1),
      side(cases([after, true], ['two']), 1),
    );
    expect(check).toMatchObject({ status: 'already-failing', vanished: [], added: [] });
  });

  test('a test of another fixed date is another test', async () => {
    const [before, after] = ['on 2020-02-29T00:00:00.000Z', 'on 2020-03-01T00:00:00.000Z'];
    const check = await compare('test', side(cases([before], ['two'])), side(cases([after], ['two'])));
    expect(check.vanished).toEqual([expect.stringContaining(before)]);
  });

  test("a failure's message starts with its assertion", async () => {
    const failure =
      '<failure message="assert 1 == 2">self = &lt;T object at 0x7f3a9c001d90&gt;\n\n&gt; assert 1 == 2</failure>';
    const head = side(`<testsuite><testcase classname="a" name="one">${failure}</testcase></testsuite>`, 1);
    expect((await compare('test', side(PASSING), head)).newly_failing[0].message).toMatch(/^assert 1 == 2\n/);
  });

  test.each([
    ['writes no report', side(PASSING), side(null), {}, true],
    ['cannot be set up', side(PASSING), giving(notRun('setup-command exited with 1.')), {}, true],
    ['writes no report, as on base', side(null), { a: '' }, {}, undefined],
  ])('whether a head that %s broke the check', async (_, base, head, settings, broken) => {
    const check = await compare('test', base, head, settings);
    expect([check.status, check.broken]).toEqual(['not-measured', broken]);
  });

  test('a missing module is answered with advice on installing', async () => {
    const both = side(
      '<testsuite><testcase name="a"><error message="No module named \'yaml\'"/></testcase></testsuite>',
      2,
    );
    const { summary } = await compare('test', both, { a: 'a' });
    expect(summary).toMatch(/cannot find yaml: install or build that in setup-command\.$/);
  });

  test('a command that fails on both sides shows both outputs', async () => {
    const failing = (words) => giving(exited(1, { output: words }));
    const { output } = await compare('test', failing('old fault'), failing('new fault'), { 'test-report': '' });
    expect(output).toBe('On head:\nnew fault\n\nOn base:\nold fault');
  });
});

test.each([
  ['src/openapi-spec.js', 'build();', 'failed'],
  ['app/api/test/route.ts', 'serve();', 'failed'],
  ['src/main/java/SpeedTest.java', 'run();', 'failed'],
  ['Shop/SpeedTest.cs', 'Run();', 'failed'],
  ['shop/ab_test.py', 'choose()', 'failed'],
  ['shop/ab_test.py', 'def test_choice(): choose()', 'passed'],
  ['src/cart-spec.js', "it('adds', () => add());", 'passed'],
])('an uncovered %s that holds %j has %s a minimum of 100', async (path, text, status) => {
  const check = await coverage({ report: lcov(path, { 1: 0 }) }, {}, { [path]: `${text}\n` }, { 'min-coverage': 100 });
  expect(check.status).toBe(status);
});
