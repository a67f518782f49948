import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evaluate } from '../../eval/evaluate.js';
import { productJudge } from '../../eval/product.js';
import { compare } from '../../eval/summary.js';
import { scratchDirectory, writeFiles } from '../support/repository.js';
import { requirementOf, reviewOf } from './reviews.js';

const CASES = ['a', 'b', 'c'].map((name) => ({ name, inputs: 'first' }));

/** Returns the names of the cases that were judged anew. An `Error` in `reviews` is thrown. */
async function run(results, reviews = {}, { setup = 'one', cases = CASES } = {}) {
  const asked = [];
  const review = async ({ name }) => {
    asked.push(name);
    if (reviews[name] instanceof Error) throw reviews[name];
    return reviews[name] ?? reviewOf('satisfied');
  };
  await evaluate(cases, { name: 'product', setup, review }, { results, concurrency: 1, progress: () => {} });
  return asked;
}

test('an interrupted run goes on where it stopped', async () => {
  const results = scratchDirectory();
  await expect(run(results, { b: new Error('stopped') })).rejects.toThrow('stopped');
  expect(await run(results)).toEqual(['b', 'c']);
  expect(await run(results)).toEqual([]);
});

test('a fault of the model is retried, and a considered unknown is kept', async () => {
  const results = scratchDirectory();
  await run(results, {
    a: reviewOf('unknown', { cause: 'model' }),
    b: reviewOf('unknown', { cause: 'nothing-checkable' }),
    c: reviewOf('partial', { requirements: [requirementOf('x', 'not-examined', { cause: 'timeout' })] }),
  });
  expect(await run(results)).toEqual(['a', 'c']);
  expect(readdirSync(join(results, 'product'))).toHaveLength(3);
});

test('another setup or a changed case neither reuses nor overwrites a result', async () => {
  const results = scratchDirectory();
  await run(results);
  expect(await run(results, {}, { setup: 'two' })).toEqual(['a', 'b', 'c']);
  expect(await run(results, {}, { cases: [{ name: 'a', inputs: 'second' }] })).toEqual(['a']);
  expect(await run(results)).toEqual([]);
});

test('the setup follows the build and the settings, but not the key or the order of flags', () => {
  const dist = scratchDirectory();
  const setup = (flags) => productJudge({ dist, flags: flags.split(' ') }).setup;
  writeFiles(dist, { 'bundle/index.js': 'one' });
  const first = setup('--model m --prove --api-key a');
  expect(setup('--api-key=b --prove --model=m')).toBe(first);
  expect(setup('--model m')).not.toBe(first);
  expect(setup('--model n --prove')).not.toBe(first);
  writeFiles(dist, { 'bundle/index.js': 'two' });
  expect(setup('--model m --prove')).not.toBe(first);
});

test('a damaged result is named', async () => {
  const results = scratchDirectory();
  writeFiles(results, { 'product/a.json': '{' });
  await expect(run(results)).rejects.toThrow(/a\.json is not a result/);
});

test('comparing two runs lists changed verdicts, and two outages are not agreement', async () => {
  const folders = [scratchDirectory(), scratchDirectory()];
  const outage = reviewOf('unknown', { cause: 'model' });
  await run(folders[0], { c: outage });
  await run(folders[1], { b: reviewOf('partial'), c: outage });
  expect(compare(CASES, ['product', 'baseline'], folders).comparisons).toMatchObject([
    {
      same_verdict: { count: 1, total: 2 },
      faults: 1,
      changed: [{ case: 'b', verdicts: ['satisfied', 'partial'] }],
    },
  ]);
});
