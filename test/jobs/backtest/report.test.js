import { expect, test } from 'vitest';
import { belongsTo, resultSchema } from '../../../src/jobs/backtest/records.js';
import { renderBacktestMarkdown, renderBacktestTerminal } from '../../../src/jobs/backtest/render.js';
import { buildReport } from '../../../src/jobs/backtest/report.js';
import { nodesOf, parse } from '../../core/render/gfm.js';
import { REPOSITORY_URL, SAMPLES } from '../../core/render/reviews.js';

const FREE_TEXT = ['title', 'text', 'explanation', 'reason', 'suggested_follow_up', 'input', 'model', 'repository'];
const UNRULY = '@stranger fixes #7 | <img src=a> [a](//example.com) **b**\n::error::c ##[error] \u001b[2J';

function folder(reviews, fields) {
  const pulls = reviews.map((_, index) => ({
    number: index + 1,
    title: 'A change',
    url: `${REPOSITORY_URL}/pull/${index + 1}`,
    merged_at: '2026-11-30T12:00:00Z',
  }));
  const basis = { repository: 'example/exporter', url: REPOSITORY_URL, model: 'a-model', settings: { paths: 'a' } };
  const state = { fail_on: ['missing'], shard: { index: 1, count: 1 }, budget: 5, spent: 0, notices: [], stop: null };
  return {
    plan: { ...basis, ...state, pulls, ...fields },
    results: new Map(
      reviews.map((review, index) => [index + 1, resultSchema.parse({ ...review, provisional: false })]),
    ),
  };
}

test("users' text stays text in every kind of row", () => {
  const stop = { kind: 'model', reason: '', remedy: UNRULY };
  const plain = buildReport([folder(Object.values(SAMPLES), { stop, notices: [UNRULY] })]);
  const report = JSON.parse(JSON.stringify(plain), (key, value) => (FREE_TEXT.includes(key) ? UNRULY : value));
  for (const outcome of ['blocked', 'passed', 'unknown', 'skipped']) expect(report.totals[outcome]).toBeGreaterThan(0);

  const tree = parse(renderBacktestMarkdown(report));
  const links = nodesOf(tree, 'link');
  const labels = new Set(links.flatMap((link) => nodesOf(link)));
  expect(links.filter(({ url }) => !url.startsWith(`${REPOSITORY_URL}/`))).toEqual([]);
  expect(new Set(nodesOf(tree, 'html').map(({ value }) => value))).toEqual(new Set(['<br>', '<sub>', '</sub>']));
  expect(nodesOf(tree, 'text').filter((node) => !labels.has(node) && /@\w|#\d/.test(node.value))).toEqual([]);
  expect(nodesOf(tree, 'tableRow').filter(({ children }) => children.length !== 3)).toEqual([]);

  const terminal = renderBacktestTerminal(report, { colour: false, width: 40 });
  expect(terminal).toContain('@stranger');
  expect(terminal).not.toMatch(/^\s*::|##\[/m);
  expect(terminal).not.toContain('\u001b');
});

test('says so when there is nothing to test', () => {
  expect(renderBacktestMarkdown(buildReport([folder([])]))).toContain('no merged pull request links an issue');
});

test.each([
  [{ url: `${REPOSITORY_URL}-2` }, /differ in repository/],
  [{ model: 'another', settings: { paths: 'b' } }, /differ in model, paths/],
  [{ shard: { index: 2, count: 3 } }, /differ in the number of shards/],
  [{ shard: { index: 1, count: 2 } }, /hold the same shard/],
])('refuses to merge a folder with %j', (fields, message) => {
  const [one, other] = [{ shard: { index: 1, count: 2 } }, { shard: { index: 2, count: 2 }, ...fields }];
  expect(() => buildReport([folder([], one), folder([], other)])).toThrow(message);
});

test('each pull request is in one shard, and numbers that are all even still spread out', () => {
  const numbers = Array.from({ length: 400 }, (_, index) => index * 2);
  const shards = [1, 2, 3, 4].map((index) => numbers.filter((number) => belongsTo({ index, count: 4 }, number)));
  expect(shards.flat().toSorted((a, b) => a - b)).toEqual(numbers);
  for (const shard of shards) expect(shard.length).toBeGreaterThan(75);
});
