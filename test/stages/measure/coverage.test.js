import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openProject } from '../../support/projects.js';
import { writeFiles } from '../../support/repository.js';
import { compare, junit, side } from './scripted.js';

const lcov = (hits, path = 'src/a.js') =>
  `SF:${path}\n${hits.map((hit, index) => (hit === null ? '' : `DA:${index + 1},${hit}\n`)).join('')}end_of_record`;
const OLD = { 'src/a.js': 'old()\n' };
const NEW = { 'src/a.js': 'old()\none()\n// note\ntwo()\nthree()\n' };
const TWO_OF_THREE = [0, 1, null, 1, 0];
const coverage = (head, settings) =>
  compare('coverage', side(lcov([0]), 0, OLD), head, { 'min-coverage': 60, ...settings });

test.each([
  [66.6, 'passed'],
  [66.7, 'failed'],
])('only executable changed lines count against a minimum of %d', async (minimum, status) => {
  expect(await coverage(side(lcov(TWO_OF_THREE, '$PWD/src/a.js'), 0, NEW), { 'min-coverage': minimum })).toMatchObject({
    status,
    percent: 66.6,
    total_percent: 50,
    uncovered: [{ path: 'src/a.js', lines: [5] }],
  });
});

test.each([
  [
    'a change with no code',
    side(lcov([0]), 0, { 'README.md': 'call it (twice)\n' }),
    'passed',
    'no executable changed lines',
  ],
  [
    'a new file that the report leaves out',
    side(lcov([0]), 0, { 'src/b.js': 'untested()\n' }),
    'not-measured',
    'leaves out src/b.js',
  ],
  ['a report about other files', side(lcov([1], 'lib/z.js'), 0, NEW), 'not-measured', 'no line of any tracked file'],
  ['a command that fails before any line runs', side(lcov([0, 0]), 1, NEW), 'not-measured', 'before any line ran'],
  ['no report', side(null, 0, NEW), 'not-measured', 'wrote nothing'],
  ['enough coverage from a command that newly fails', side(lcov(TWO_OF_THREE), 1, NEW), 'failed', 'the command fails'],
])('%s', async (_, head, status, summary) => {
  expect(await coverage(head)).toMatchObject({ status, summary: expect.stringContaining(summary) });
});

test('a minimum with no report is not measured', async () => {
  expect(await coverage(side(null), { 'coverage-report': '' })).toMatchObject({
    status: 'not-measured',
    summary: expect.stringContaining('Set coverage-report'),
  });
});

describe('reports that CI wrote', () => {
  const finding = (line) => ({ ruleId: 'rule', severity: 2, line, message: 'bad' });
  const REPORTS = {
    'out/junit.xml': junit({ 'a.one': 'passed' }),
    'out/lcov.info': lcov(TWO_OF_THREE, '/home/runner/work/calc/calc/src/a.js'),
    'out/eslint.json': JSON.stringify([{ filePath: 'src/a.js', messages: [finding(1), finding(2)] }]),
  };

  async function open(checkout, { head = {}, env } = {}) {
    const settings = {
      'test-report': 'out/*.xml',
      'coverage-report': 'out/lcov.info',
      'lint-report': 'out/eslint.json',
    };
    const { change, meter } = await openProject(
      { files: OLD },
      { head: { ...NEW, ...head }, settings, untrusted: true, env },
    );
    writeFiles(change.repository.root, checkout);
    return { change, meter, compare: () => meter.compare(change.base, change.head) };
  }

  test.each([
    [{ 'a.one': 'passed', 'a.two': 'failed' }, 'failed'],
    [{ 'a.one': 'failed', 'a.two': 'failed' }, 'not-measured'],
  ])('with the tests %j give %s', async (outcomes, status) => {
    const { compare } = await open({ ...REPORTS, 'out/junit.xml': junit(outcomes) });
    expect((await compare()).test).toMatchObject({ status, summary: expect.stringContaining('two') });
  });

  test('are read with no command, for head and never for a patch', async () => {
    const { change, meter, compare } = await open(REPORTS);
    expect(await compare()).toMatchObject({
      test: { status: 'passed', command: null, totals: { passed: 1 } },
      lint: { status: 'failed', new_findings: [{ line: 2 }] },
      coverage: { status: 'passed', percent: 66.6 },
    });
    const patched = await meter.compare(change.base, await change.head.withFiles({ x: '' }));
    expect(Object.values(patched).map(({ status }) => status)).toEqual(Array(3).fill('not-measured'));
  });

  test('have their lines mapped from the merge commit to head', async () => {
    const merged = { 'src/a.js': `merged()\nmerged()\n${NEW['src/a.js']}` };
    const report = JSON.stringify([{ filePath: 'src/a.js', messages: [finding(2), finding(7)] }]);
    const { compare } = await open({
      ...merged,
      ...REPORTS,
      'out/lcov.info': lcov([1, 1, ...TWO_OF_THREE]),
      'out/eslint.json': report,
    });
    const { coverage, lint } = await compare();
    expect(coverage).toMatchObject({ percent: 66.6, uncovered: [{ lines: [5] }] });
    expect(lint.new_findings).toMatchObject([{ line: 5 }]);
  });

  test('give no line results in a workflow whose checkout lacks the change', async () => {
    const { compare } = await open({ ...OLD, ...REPORTS }, { env: { GITHUB_ACTIONS: 'true' } });
    const unmatched = { status: 'not-measured', summary: expect.stringContaining('cannot be matched to head') };
    expect(await compare()).toMatchObject({ test: { status: 'passed' }, coverage: unmatched, lint: unmatched });
  });

  test.each([
    ['missing', {}, {}, 'No file matches out/*.xml'],
    ['committed', {}, REPORTS, 'out/junit.xml is committed'],
    ['about other code', { ...OLD, ...REPORTS }, {}, 'lacks the change to src/a.js'],
    ['red', { 'out/junit.xml': junit({ 'a.one': 'failed' }) }, {}, '1 test failed (a > one)'],
  ])('are no pass when %s', async (_, checkout, head, summary) => {
    const { compare } = await open(checkout, { head });
    expect((await compare()).test).toMatchObject({ status: 'not-measured', summary: expect.stringContaining(summary) });
  });

  test("start no program that the checkout's git settings name", async () => {
    const { change, compare } = await open(REPORTS);
    const mark = join(change.repository.root, 'ran');
    change.repository.git('config', 'core.fsmonitor', `touch ${mark}`);
    expect((await compare()).test.status).toBe('passed');
    expect(existsSync(mark)).toBe(false);
  });

  test('are stale when older than the change', async () => {
    const { change, compare } = await open(REPORTS);
    utimesSync(join(change.repository.root, 'out/junit.xml'), 1000, 1000);
    expect((await compare()).test).toMatchObject({ status: 'not-measured', summary: expect.stringContaining('stale') });
  });
});
