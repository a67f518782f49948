import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readResults } from '../../../src/entry/cli/backtest/folder.js';
import { parseBudget, parseLast, parseShard, parseUntil } from '../../../src/entry/cli/backtest/options.js';
import { openRepository } from '../../../src/entry/cli/backtest/plan.js';
import { openHistory } from './history.js';

test.each([
  [parseBudget, '$2.50', 2.5],
  [parseShard, ' 2 / 4', { index: 2, count: 4 }],
  [parseUntil, '2026-11-30', '2026-11-30T23:59:59.999Z'],
  [parseUntil, '2026-11-30t18:00:00+02:00', '2026-11-30T16:00:00.000Z'],
])('reads option %#', (parse, text, value) => expect(parse(text)).toEqual(value));

test.each([
  [parseLast, ['0', '501', '1.5', 'all', '']],
  [parseBudget, ['-1', '2,50', 'Infinity', '']],
  [parseShard, ['0/4', '5/4', '2', '1/257']],
  [parseUntil, ['01/02/2026', '2026-02-30', '2026-11-30T18:00:00', 'yesterday']],
])('refuses the wrong values of option %#, and says what to give', (parse, texts) => {
  for (const text of texts) expect(() => parse(text), text).toThrow(/^Give /);
});

test('names a damaged result, and ignores a file that was never finished', async () => {
  const { cwd } = await openHistory();
  mkdirSync(join(cwd, 'pulls'));
  writeFileSync(join(cwd, 'pulls/7.json.partial'), '{');
  expect(readResults(cwd).size).toBe(0);
  writeFileSync(join(cwd, 'pulls/7.json'), '{');
  expect(() => readResults(cwd)).toThrow(/7\.json is damaged.* Delete it/);
});

test('reads on past pages without a link, and no further than it must', async () => {
  const { github, home, merged } = await openHistory();
  const pad = (template) => {
    for (let copies = 0; copies < 55; copies++) {
      const number = home.items.size + 1;
      home.items.set(number, { ...template, number, body: '', mergeCommit: null, mergedAt: github.world.now() });
    }
  };
  pad(merged());
  const wanted = merged();
  pad(wanted);
  const env = { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.apiUrl, GITHUB_TOKEN: github.token() };
  const opened = await openRepository(`${home.url}.git`, {}, env);
  const { pulls } = await opened.host.listMergedPulls({ last: 1, until: null, otherLinks: () => 0 });
  expect(pulls.map(({ number }) => number)).toEqual([wanted.number]);
  expect(github.requests.filter(({ name }) => name === 'graphql')).toHaveLength(2);

  await expect(openRepository('report', {}, env)).rejects.toThrow('Name the repository as owner/repo');
  await expect(openRepository(home.name, { config: 'trial.yml' }, env)).rejects.toThrow('has no trial.yml');
});
