import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { fault } from '../../support/model-server.js';
import { API_KEY, openHistory, outcomes, purposes, resultOf } from './history.js';

const RATE_LIMIT = { status: 403, headers: { 'retry-after': '3600' }, body: { message: 'API rate limit exceeded' } };
const BUDGET_STOP = { kind: 'budget', remedy: 'Run again with a larger --budget.' };

test('keeps one budget over all runs, and takes nothing that it cut short for a result', async () => {
  const { run, merged } = await openHistory();
  const older = merged({ files: UNFINISHED });
  const newer = merged({ body: 'Fixes #1\n\nThis quotes every field that has a comma in it.' });
  // Only replies cost anything: $1 for each thousand tokens.
  const price = ['--price', '0/1000', '--max-cost', '100'];
  const whole = await run([...price, '--out', 'whole']);
  const cost = resultOf(whole, newer).usage.cost;

  // A reply needs room for 256 tokens, which the description, asked about last, does not get.
  const budget = cost + 0.2;
  const first = await run([...price, '--budget', String(budget)]);
  expect(purposes(first)).toEqual(['requirements', 'judge']);
  expect(first).toMatchObject({ exitCode: 1, json: { complete: false, stops: [BUDGET_STOP], totals: { pending: 2 } } });
  expect(first.json.cost.spent).toBeGreaterThan(0);

  const again = await run(price);
  expect(again).toMatchObject({ exitCode: 1, asked: [], json: { cost: first.json.cost } });

  const last = await run([...price, '--budget', '5']);
  expect([last.exitCode, outcomes(last)]).toEqual([0, { [older.number]: 'blocked', [newer.number]: 'passed' }]);
  expect(last.json.cost.spent).toBeCloseTo(first.json.cost.spent + whole.json.cost.spent, 5);
});

test('a pull request that exceeds its own max-cost is a result, as it would have been for the gate', async () => {
  const { run, merged } = await openHistory();
  const pull = merged();
  const result = await run(['--max-cost', '0.0001', '--fail-on', 'too-large']);
  expect([result.exitCode, outcomes(result)]).toEqual([0, { [pull.number]: 'blocked' }]);
  expect(resultOf(result, pull)).toMatchObject({ cause: 'too-large', provisional: false });
});

test("stops at GitHub's rate limit, and resumes the same pull requests without paying twice", async () => {
  const { github, run, merged } = await openHistory();
  const [older, newer] = [merged(), merged()];
  github.fail('issues/get', RATE_LIMIT, { after: 1 });
  const first = await run();
  expect(first).toMatchObject({ exitCode: 1, json: { stops: [{ kind: 'rate-limit' }] } });
  expect(outcomes(first)).toEqual({ [older.number]: 'pending', [newer.number]: 'passed' });

  github.fail('graphql', RATE_LIMIT);
  expect(await run()).toMatchObject({ exitCode: 1, json: { error: expect.stringContaining('rate limit has reset') } });

  const newest = merged();
  const second = await run();
  expect([second.exitCode, outcomes(second)]).toEqual([0, { [older.number]: 'passed', [newer.number]: 'passed' }]);
  expect(purposes(second)).toEqual(['requirements', 'judge']);
  const later = await run(['--estimate', '--until', 'now']);
  expect(later.json.pulls.map(({ number }) => number)).toEqual([newest.number]);
});

test("stops at the model's rate limit, and tries that pull request again after the others", async () => {
  let limited = true;
  const script = { ...SCRIPT, requirements: () => (limited ? fault(429) : SCRIPT.requirements) };
  const { run, merged } = await openHistory({ script });
  const [older, newer] = [merged(), merged()];
  const first = await run();
  expect(first).toMatchObject({ exitCode: 1, json: { stops: [{ kind: 'model' }] } });
  expect(outcomes(first)).toEqual({ [older.number]: 'pending', [newer.number]: 'unknown' });

  limited = false;
  const second = await run();
  expect(second.json).toMatchObject({ complete: true, totals: { passed: 2 } });
  expect(second.stderr.match(/Auditing #\d+/g)).toEqual([`Auditing #${older.number}`, `Auditing #${newer.number}`]);
});

test('stops at a fault in the set-up, and refuses other settings only once a result is paid for', async () => {
  const { run, merged } = await openHistory({ serving: { key: API_KEY } });
  merged();
  merged({ by: 'renovate[bot]' });
  const refused = await run(['--api-key', 'a-wrong-key', '--skip', 'bots']);
  expect(refused).toMatchObject({
    exitCode: 2,
    json: { stops: [{ kind: 'setup' }], totals: { skipped: 1, pending: 1 } },
  });

  expect(await run()).toMatchObject({ exitCode: 0, json: { totals: { passed: 2 } } });
  const changed = await run(['--model', 'claude-haiku-5-5', '--fail-on', 'partial']);
  expect([changed.exitCode, changed.asked]).toEqual([2, []]);
  expect(changed.json.error).toMatch(/differs in model, fail-on\. .* another folder/);
});

test('counts what an interrupted audit had spent', async () => {
  const interrupt = new AbortController();
  const script = { ...SCRIPT, judge: () => (interrupt.abort(), fault('hang')) };
  const { cwd, run, merged } = await openHistory({ script });
  merged();
  await run([], { cancelSignal: interrupt.signal });
  expect(JSON.parse(readFileSync(join(cwd, 'issuegate-backtest/backtest.json'), 'utf8')).spent).toBeGreaterThan(0);
});

test('shards share out the pull requests and the budget, and merge into one report', async () => {
  const { cwd, run, cli, merged } = await openHistory();
  const pulls = [merged({ files: UNFINISHED }), merged(), merged()];
  const first = await run(['--shard', '1/2', '--budget', '8']);
  merged();
  const second = await run(['--shard', '2/2', '--budget', '8', '--until', pulls[2].mergedAt]);
  for (const { json } of [first, second]) {
    expect(json).toMatchObject({ complete: true, cost: { budget: 4 } });
    expect(json.pulls.length).toBeGreaterThan(0);
  }

  const folders = ['issuegate-backtest-1-of-2', 'issuegate-backtest-2-of-2'];
  const whole = await cli(['--merge', ...folders, '--out', 'all', '--json'], { env: { GITHUB_TOKEN: '' } });
  expect(whole.json.pulls.map(({ number }) => number)).toEqual(pulls.map(({ number }) => number).toReversed());
  expect(whole).toMatchObject({ exitCode: 0, json: { cost: { budget: 8 }, totals: { blocked: 1, passed: 2 } } });
  expect(whole.json.cost.spent).toBeCloseTo(first.json.cost.spent + second.json.cost.spent, 6);
  expect(readFileSync(join(cwd, 'all/report.md'), 'utf8')).toContain('1 of 3 pull requests would have been blocked');

  const part = await cli(['--merge', folders[1]]);
  expect([part.exitCode, part.stdout]).toEqual([1, expect.stringContaining('This covers only shard 2 of 2.')]);

  const plan = join(cwd, folders[0], 'backtest.json');
  writeFileSync(plan, JSON.stringify({ version: 2 }));
  expect((await cli(['--merge', ...folders, '--json'])).json.error).toMatch(
    /has version 2, and this release reads version 1/,
  );
});
