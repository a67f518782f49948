import { describe, expect, test } from 'vitest';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { openMeter } from '../../../src/stages/measure/meter.js';
import { memoryChange } from '../../support/memory-tree.js';
import { exited } from '../../support/scripted-runner.js';
import { compare, junit, openScripted, side } from './scripted.js';

const POINTER = 'version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 3\n';
const suite = (outcomes, files) => side(junit(outcomes), Object.values(outcomes).includes('failed') ? 1 : 0, files);

describe.each([
  ['a Git LFS file', { 'tests/data/big.csv': POINTER }],
  ['a Git LFS file', { 'models/big.bin': POINTER, 'load.py': 'open("models/big.bin")' }],
  [
    'a submodule',
    {
      '.gitmodules': '[submodule "x"]\r\n\tpath = lib/rates\r\n',
      'lib/rates': { submodule: 'ab' },
      'a.py': 'import rates',
    },
  ],
])('with %s', (what, files) => {
  const base = suite({ 'a.old': 'passed', 'a.data': 'passed' }, files);
  const withdrawn = { status: 'not-measured', summary: expect.stringContaining(what), newly_failing: [] };

  test('a new test that fails is not measured', async () => {
    const head = suite({ 'a.old': 'passed', 'a.data': 'passed', 'a.new': 'failed' });
    expect(await compare('test', base, head)).toMatchObject(withdrawn);
    expect((await compare('test', base, head, { 'setup-command': 'git lfs pull' })).status).toBe('failed');
  });

  test('a test that fails on both sides is not measured', async () => {
    const both = suite({ 'a.old': 'passed', 'a.data': 'failed' }, files);
    expect(await compare('test', both, { ...both, 'b.py': '' })).toMatchObject({ ...withdrawn, already_failing: [] });
  });

  test('a test that passed on base still counts', async () => {
    expect((await compare('test', base, suite({ 'a.old': 'failed', 'a.data': 'passed' }))).status).toBe('failed');
  });
});

test('a Git LFS file that no code names changes nothing', async () => {
  const base = suite({ 'a.old': 'passed' }, { 'docs/logo.png': POINTER, 'README.md': 'logo.png' });
  expect((await compare('test', base, suite({ 'a.old': 'passed', 'a.new': 'failed' }))).status).toBe('failed');
});

test.each([
  ['s', 'is #&lt;Cart:0x00007f3a9c0011a8&gt;', 's', 'is #&lt;Cart:0x00007f99120044b0&gt;'],
  ['shop.CartTest-20260301101500', 'adds', 'shop.CartTest-20260301101731', 'adds'],
  ['Run 2026-03-01T10:15:00', 'adds', 'Run 2026-03-01T10:17:31', 'adds'],
  ['s', 'id 3f2b8c1e-9a4d-4c2b-8e1f-0a1b2c3d4e5f', 's', 'id 7c9e6679-7425-40de-944b-e07fc1f90ae7'],
])('%s > %s is the same test in the next run', async (...names) => {
  const run = (suiteName, name) =>
    side(
      `<testsuite name="${suiteName}"><testcase name="ok"/><testcase name="${name}"><failure/></testcase></testsuite>`,
      1,
    );
  expect(await compare('test', run(names[0], names[1]), run(names[2], names[3]))).toMatchObject({
    status: 'already-failing',
    summary: '1 passed, 1 already failing',
  });
});

test('tests that differ only in a fixed id stay apart', async () => {
  const [a, b] = ['3f2b8c1e-9a4d-4c2b-8e1f-0a1b2c3d4e5f', '7c9e6679-7425-40de-944b-e07fc1f90ae7'];
  const run = (first, second) => suite({ [`s.${a}`]: first, [`s.${b}`]: second });
  expect((await compare('test', run('passed', 'failed'), run('failed', 'passed'))).newly_failing).toMatchObject([
    { name: `s > ${a}` },
  ]);
});

describe('coverage', () => {
  const lcov = 'SF:a.py\nDA:1,1\nDA:2,0\nend_of_record';
  const changed = { 'a.py': 'one()\ntwo()\n', 'static/a.js': 'go()\n', 'static/b.js': 'go()\n' };

  test('of one language is given, and the files of another are named', async () => {
    const sides = [side(lcov), side(lcov, 0, changed)];
    expect(await compare('coverage', ...sides)).toMatchObject({
      status: 'passed',
      summary: 'changed lines 50% covered (1 of 2); not in the report: static/a.js, static/b.js',
    });
    expect((await compare('coverage', ...sides, { 'min-coverage': 10 })).status).toBe('not-measured');
  });

  test('is not measured when every test ends in an error', async () => {
    const reports = [
      { path: 'junit.xml', text: junit({ 'a.one': 'failed' }) },
      { path: 'lcov.info', text: lcov },
    ];
    const runs = JSON.stringify([{ ...JSON.parse(side(null, 1).runs)[0], reports }]);
    const settings = { 'test-command': 't', 'test-report': 'junit.xml', 'coverage-report': 'lcov.info' };
    const { meter, change } = openScripted({ runs }, { 'a.py': changed['a.py'] }, settings);
    expect((await meter.compare(change.base, change.head)).coverage).toMatchObject({
      status: 'not-measured',
      percent: null,
    });
  });
});

test('two projects in one folder are each compared with their own base', async () => {
  const projects = ['py', 'js'].map((name) => ({
    'working-directory': '.',
    'test-command': name,
    'test-report': 'r.xml',
  }));
  const runner = {
    run: async ({ command }) =>
      exited(1, { reports: { 'r.xml': junit({ [`${command}.a`]: 'passed', [`${command}.${command}`]: 'failed' }) } }),
  };
  const { base, head } = memoryChange({}, { 'a.py': 'a', 'a.js': 'a' });
  const checks = await openMeter(resolveSettings({ projects }), runner, null).compare(base, head);
  expect(checks.test).toMatchObject({ status: 'already-failing', newly_failing: [], vanished: [] });
});
