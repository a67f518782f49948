import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCases } from '../../eval/cases.js';
import { verify } from '../../eval/verify.js';

const CASES = loadCases(join(import.meta.dirname, '../../eval/cases'));
const named = (name) => CASES.find((testCase) => testCase.name === name);

test.each(['shortlink/never-wired', 'spend/never-wired', 'logscan/stub-only', 'logscan/untouched-template'])(
  'the labels of %s hold',
  async (name) => {
    expect(await verify(named(name))).toEqual([]);
  },
);

test('verifying finds wrong labels and a test that does not exist', async () => {
  const labels = [
    { test: 'test_filters', status: 'met' },
    { test: 'test_sorts', status: 'unmet' },
    { test: 'test_absent', status: 'unmet' },
  ];
  expect(await verify({ ...named('spend/never-wired'), labels })).toEqual([
    '"test_filters" fails, but its label is met',
    '"test_sorts" passes, but its label is unmet',
    expect.stringContaining('"test_absent" did not run'),
  ]);
});

test('verifying finds a filled-in issue that has no labels', async () => {
  expect(await verify({ ...named('logscan/stub-only'), labels: [] })).toEqual([expect.stringContaining('template')]);
});
