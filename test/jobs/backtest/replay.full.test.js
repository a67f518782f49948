import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { FINISHED, ISSUE, UNFINISHED } from '../../support/audit-script.js';
import { API_KEY, CONFIG, openHistory, outcomes, purposes, resultOf } from './history.js';

test("reports on origin's merged pull requests that link an issue, and runs none of the config's commands", async () => {
  const { home, issue, cwd, cli, merged } = await openHistory();
  home.commit({ [CONFIG]: `test-command: touch ${join(cwd, 'ran')}\nskip: label:chore\nrepair: true\n` });
  const blocked = merged({ files: UNFINISHED, title: `Export CSV with ${API_KEY}` });
  const byHand = merged({ body: '', linked: [issue] });
  merged({ body: 'No link.' });
  const chore = home.openPull({ files: { 'a.txt': 'a\n' }, body: 'Fixes #1' });
  chore.label('chore');
  chore.merge();
  home.openPull({ files: UNFINISHED, body: 'Fixes #1' });
  await execa('git', ['init', '--quiet'], { cwd });
  await execa('git', ['remote', 'add', 'origin', `${home.url}.git`], { cwd });

  const run = await cli(['--sandbox', 'none']);
  expect(run.exitCode).toBe(0);
  expect(run.stderr).toMatch(/^Rough estimate for 2 pull requests with claude-sonnet-5-6/);
  expect(run.stdout).toContain('1 of 3 pull requests would have been blocked');
  expect(run.stdout).toContain('Unmet: `toCsv` quotes a field that contains a comma (core)');
  expect(run.stdout).toContain("The repository's test-command did not run.");
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
  expect(purposes(run)).toEqual(['requirements', 'judge', 'requirements', 'judge']);

  const folder = join(cwd, 'issuegate-backtest');
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const json = JSON.parse(read('report.json'));
  expect(outcomes({ json })).toEqual({
    [blocked.number]: 'blocked',
    [byHand.number]: 'passed',
    [chore.number]: 'skipped',
  });
  const costs = json.pulls.map(({ result }) => result.usage.cost);
  expect(costs.filter((cost) => cost > 0)).toHaveLength(2);
  expect(json.cost.spent).toBeCloseTo(costs[1] + costs[2], 6);
  expect(read('report.md')).toContain(`${home.url}/blob/${blocked.head}/src/csv.js#L2`);
  expect(read(`pulls/${blocked.number}.md`)).toMatch(/^### ❌ Missing/);
  expect(read('.gitignore')).toBe('*\n');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.includes('.'));
  expect([run.stdout, ...files.map(read)].join()).not.toContain(API_KEY);
});

test('audits each pull request at its own commits, however it was merged', async () => {
  const { home, run } = await openHistory();
  const expected = {};
  for (const method of ['merge', 'squash', 'rebase', 'push']) {
    let base = home.commit({ 'src/csv.js': `// before ${method}\n`, 'README.md': '# Report\n' });
    const pull = home.openPull({ files: { 'README.md': UNFINISHED['README.md'] }, body: 'Fixes #1' });
    pull.push({ 'src/csv.js': UNFINISHED['src/csv.js'] });
    if (method !== 'push') {
      base = home.commit({ [`merged-in-${method}.txt`]: 'Work by others\n' });
      pull.update();
      home.commit({ [`not-merged-in-${method}.txt`]: 'Work by others\n' });
    }
    pull.merge(method);
    expected[pull.number] = ['missing', { base, head: pull.head, files: 2, not_read: [] }];
  }
  home.commit(FINISHED);

  const { json } = await run();
  const found = json.pulls.map(({ number, result }) => [number, [result.verdict, result.change]]);
  expect(Object.fromEntries(found)).toEqual(expected);
});

test('says what is lost, and puts no later text in its place', async () => {
  const { github, home, issue, run, merged } = await openHistory();
  const [erased, overrun] = [home.openIssue(ISSUE), home.openIssue(ISSUE)];
  overrun.edit({ body: 'At the merge' });
  const { comment } = issue.comment('Withdrawn wording.');
  const noBody = merged({ body: `Fixes #${erased.number}` });
  const noHistory = merged({ body: `Fixes #${overrun.number}` });
  const [noDescription, noComment] = [merged(), merged()];
  const tooEarly = merged({ body: '' });
  const noCommits = merged();
  tooEarly.linked = [home.openIssue({ title: 'LATER issue' })];
  for (const item of [erased, noDescription]) item.edit({ body: 'Fixes #1 LATER' });
  comment.edit('LATER');
  for (const { edits } of [erased, noDescription, comment]) edits[0].deletedAt = github.world.now();
  for (let edit = 0; edit < 99; edit++) overrun.edit({ body: `LATER ${edit}` });
  noCommits.head = 'f'.repeat(40);

  const result = await run();
  expect(result.exitCode).toBe(0);
  expect(result.json.totals).toEqual({ blocked: 0, passed: 1, unknown: 4, skipped: 1, pending: 0 });
  expect(resultOf(result, noBody).reason).toMatch(/revision of #2 that stood at the merge was deleted/);
  expect(resultOf(result, noHistory).reason).toMatch(/revision of #3 .* no longer keeps it/);
  expect(resultOf(result, noDescription).reason).toMatch(/revision of the description .* was deleted/);
  expect(resultOf(result, noCommits).reason).toMatch(/no longer has the pull request's commits/);
  expect(resultOf(result, noComment).notices).toEqual([expect.stringMatching(/comment on #1 is left out/)]);
  expect(resultOf(result, tooEarly).notices).toEqual([expect.stringMatching(/opened after the merge/)]);
  expect(result.asked.map(({ prompt }) => prompt).join()).not.toMatch(/LATER|Withdrawn/);
});

test('runs a command that is given as a flag, and obeys fail-on and paths', async () => {
  const { cwd, run, merged } = await openHistory();
  const outside = merged({ files: { 'notes.txt': 'a\n' } });
  const pull = merged({ files: UNFINISHED });
  const command = `cat README.md >> ${join(cwd, 'ran')}`;
  const result = await run(['--sandbox', 'none', '--test-command', command, '--fail-on', 'never', '--paths', 'src/**']);
  expect(outcomes(result)).toEqual({ [outside.number]: 'skipped', [pull.number]: 'passed' });
  expect(resultOf(result, pull).verdict).toBe('missing');
  expect(readFileSync(join(cwd, 'ran'), 'utf8')).toContain('Exports CSV.');
});
