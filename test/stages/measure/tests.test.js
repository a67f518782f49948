import { expect, test } from 'vitest';
import { describeChecks } from '../../../src/stages/measure/describe.js';
import { checksSchema } from '../../../src/core/result/checks.js';
import { notAllowed, notRun, timedOut } from '../../support/scripted-runner.js';
import { compare, giving, junit, openScripted, side } from './scripted.js';

const suite = (outcomes, files) => side(junit(outcomes), Object.values(outcomes).includes('failed') ? 1 : 0, files);
const GREEN = { 'a.one': 'passed', 'b.two': 'passed' };
const RED = { 'a.one': 'passed', 'b.two': 'failed' };
const ABORTED = '<testsuite><testcase classname="a" name="one"/><testcase time="0"/></testsuite>';

/** Behaves as `first` on its first run and as `later` after that. */
const flaky = (first, later) => giving(...JSON.parse(first.runs), ...JSON.parse(later.runs));

test('tells every kind of difference apart', async () => {
  const check = await compare(
    'test',
    suite({
      'a.same': 'passed',
      'a.breaks': 'passed',
      'a.old': 'failed',
      'a.mends': 'failed',
      'a.goes': 'passed',
      'a.rests': 'passed',
    }),
    suite({
      'a.same': 'passed',
      'a.breaks': 'failed',
      'a.old': 'failed',
      'a.mends': 'passed',
      'a.new': 'passed',
      'a.rests': 'skipped',
    }),
  );
  expect(check).toMatchObject({
    status: 'failed',
    basis: 'report',
    summary: '1 newly failing, 3 passed, 1 already failing, 1 fixed, 1 vanished, 1 newly skipped',
    totals: { passed: 3, failed: 2, skipped: 1 },
    newly_failing: [{ name: 'a > breaks', message: 'boom' }],
    already_failing: ['a > old'],
    fixed: ['a > mends'],
    added: ['a > new'],
    vanished: ['a > goes'],
    newly_skipped: ['a > rests'],
    flaky: [],
  });
  const checks = checksSchema.parse({ test: check, lint: null, coverage: null });
  expect(describeChecks(checks)).toContain('Newly failing:\n- a > breaks: boom');
});

test.each([
  ['an old failure', suite(RED), suite(RED, { x: '' }), 'already-failing', '1 already failing'],
  [
    'an old failure in a renamed class',
    suite(RED),
    suite({ 'a.one': 'passed', 'c.two': 'failed' }),
    'already-failing',
    '1 already failing',
  ],
  ['a first test that fails', side(junit({}), 5), suite({ 'a.one': 'failed' }), 'failed', '1 newly failing'],
  [
    'a suite that cannot run on either side',
    suite({ 'a.one': 'failed' }),
    suite({ 'a.one': 'failed', 'a.new': 'failed' }),
    'not-measured',
    'cannot run here',
  ],
  ['a suite that silently stops running', suite(GREEN), suite({ 'a.one': 'passed' }), 'failed', 'nothing ran of b'],
  [
    'a suite that is openly deleted',
    suite(GREEN, { 'test_b.py': 'two\n' }),
    suite({ 'a.one': 'passed' }, { 'test_b.py': null }),
    'not-measured',
    'removes all of b',
  ],
  ['everything skipped', suite(GREEN), suite({ 'a.one': 'skipped', 'b.two': 'skipped' }), 'failed', 'no test ran'],
  ['no tests on either side', suite({}), suite({}, { x: '' }), 'not-measured', 'No test ran'],
  ['an aborted run', suite(GREEN), side(ABORTED), 'failed', 'stopped part-way'],
  ['exit 0 with no report', suite(GREEN), side(null), 'not-measured', 'wrote nothing that matches report'],
  ['a crash with no report', suite(GREEN), side(null, 2), 'failed', 'exited with 2, and passes on base'],
  ['a malformed report', suite(GREEN), side('<testsuite><testcase'), 'not-measured', 'Cannot read report'],
  ['a report of another kind', suite(GREEN), side('SF:a\nDA:1,1\nend_of_record'), 'not-measured', 'lcov format'],
  ['a green report with a bad exit code', suite(GREEN), side(junit(GREEN), 1), 'failed', 'exited with 1'],
  ['a red report with exit 0', suite(GREEN), side(junit(RED)), 'failed', '1 newly failing'],
  ['a failure where base gave no report', side(null, 2), suite(RED), 'not-measured', '1 test failed (b > two)'],
  ['a pass where base gave no report', side(null, 2), suite(GREEN), 'passed', 'not compared with base'],
])('%s', async (_, base, head, status, summary) => {
  expect(await compare('test', base, head)).toMatchObject({ status, summary: expect.stringContaining(summary) });
});

test.each([
  [1, 0, 'passed', 'exit-code'],
  [0, 1, 'failed', 'exit-code'],
  [1, 1, 'not-measured', null],
])('exit codes alone: %i then %i is %s', async (before, after, status, basis) => {
  expect(await compare('test', side(null, before), side(null, after, { x: '' }), { 'test-report': '' })).toMatchObject({
    status,
    basis,
  });
});

test('a new hang is a failure', async () => {
  const check = await compare('test', suite(GREEN), giving(timedOut()));
  expect(check).toMatchObject({ status: 'failed', summary: 'timed out, and passes on base', exit_code: null });
});

test('a flake is neither a failure nor a fix', async () => {
  const flake = { status: 'passed', flaky: ['b > two'], newly_failing: [], fixed: [] };
  expect(await compare('test', suite(GREEN), flaky(suite(RED), suite(GREEN)))).toMatchObject(flake);
  expect(await compare('test', flaky(suite(RED), suite(GREEN)), suite(GREEN))).toMatchObject(flake);
  const whole = await compare('test', side(null), flaky(side(null, 1), side(null)), { 'test-report': '' });
  expect(whole).toMatchObject({ status: 'passed', flaky: ['the test command as a whole'] });
});

test('an identical command runs once on each tree, whoever asks', async () => {
  const settings = {
    'test-command': 'check',
    'test-report': 'report',
    'lint-command': 'check',
    'coverage-command': 'check',
  };
  const { change, meter, runner } = openScripted(suite(GREEN), { added: '' }, settings);
  await meter.compare(change.base, change.head);
  await meter.compare(change.head, change.base);
  expect(await meter.tests(change.head)).toMatchObject({
    kind: 'measured',
    passed: true,
    cases: [{ name: 'one' }, { name: 'two' }],
  });
  expect(runner.requests.map(({ tree }) => tree)).toEqual([change.head, change.base]);
  expect(await meter.tests(await change.head.withFiles(suite({})))).toMatchObject({ passed: false, cases: [] });
});

test('with no check configured there is no meter', () => {
  expect(openScripted({}, {}, { 'setup-command': 'npm ci' }).meter).toBeNull();
});

test("the change's own skipped test did not run, and the judge is told so", async () => {
  const check = await compare('test', suite(GREEN), suite({ ...GREEN, 'a.new': 'skipped', 'a.ran': 'passed' }));
  expect(check).toMatchObject({ added: ['a > ran'], did_not_run: ['a > new'], summary: '3 passed, 1 new did not run' });
  expect(describeChecks({ test: check })).toMatch(/Added:\n- a > ran\nDid not run .*:\n- a > new$/);
});

test('without a report from base, the diff tells which skipped test is new', async () => {
  const head = suite({ ...GREEN, 'a.new': 'skipped', 'a.old': 'skipped' }, { 'a.test.js': "it.skip('new', f);\n" });
  expect((await compare('test', side(null, 2), head)).did_not_run).toEqual(['a > new']);
});

test.each([
  [notAllowed(), true],
  [notRun(), undefined],
])('a check says whether it was not allowed to run: %j', async (run, expected) => {
  for (const name of ['test', 'lint', 'coverage']) {
    const check = await compare(name, giving(run), { a: '' });
    expect([check.status, check.not_allowed, check.broken]).toEqual(['not-measured', expected, undefined]);
  }
});

test.each(['base', 'head'])('a full disk on %s is neither a pass nor the fault of the change', async (which) => {
  const full = giving({ ...notRun('The disk filled up.'), interrupted: true });
  const sides = { base: suite(GREEN), head: suite({ 'a.one': 'passed' }), [which]: full };
  const check = await compare('test', sides.base, sides.head);
  expect([check.status, check.summary, check.broken]).toEqual(['not-measured', 'The disk filled up.', undefined]);
});

test.each([
  ['package-lock.json', {}, 'not-measured'],
  ['package-lock.json', { 'setup-command': 'npm ci' }, 'already-failing'],
  ['go.sum', {}, 'already-failing'],
])('a failure on both sides, when %s changes and the settings are %j, is %s', async (lock, settings, status) => {
  expect((await compare('test', suite(RED), { [lock]: 'new' }, settings)).status).toBe(status);
});
