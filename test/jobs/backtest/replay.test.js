import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ISSUE, UNFINISHED } from '../../support/audit-script.js';
import { openHistory, resultOf } from './history.js';

test('shows the model the issue and the description as they stood at the merge', async () => {
  const { home, issue, run } = await openHistory();
  const other = home.openIssue({ title: 'LATER issue' });
  issue.edit({ title: 'Title at the merge', body: `${ISSUE.body}\n\nBody at the merge.` });
  for (let filler = 0; filler < 100; filler++) issue.comment('Me too.', 'stranger');
  const { comment } = issue.comment('First wording.');
  comment.edit('Comment at the merge.');
  const pull = home.openPull({
    files: UNFINISHED,
    body: 'Fixes #1\n\nDescription at the merge, which says what is done.',
  });
  pull.merge();
  issue.edit({ title: 'LATER title', body: 'LATER body' });
  issue.edit({ title: 'LATER title again' });
  issue.comment('LATER comment');
  comment.edit('LATER wording');
  pull.edit({ body: `Fixes #1, fixes #${other.number}. LATER description` });
  pull.linked = [issue, other];

  const result = await run();
  const shown = result.asked.map(({ prompt }) => prompt).join('\n');
  for (const part of ['Title', 'Body', 'Comment', 'Description']) expect(shown).toContain(`${part} at the merge`);
  expect(shown).not.toMatch(/LATER|Me too|First wording/);
  expect(result.asked[0].system).toContain(pull.mergedAt.slice(0, 10));
  expect(resultOf(result, pull).issues).toMatchObject([{ ref: '#1', title: 'Title at the merge', verdict: 'missing' }]);
});

test('estimates the last N by time of merge with no model key, and writes nothing', async () => {
  const { home, cwd, run, cli } = await openHistory();
  const open = (lines) => home.openPull({ files: { 'a.txt': 'a\n'.repeat(lines) }, body: 'Fixes #1' });
  const [openedFirst, oldest, large] = [open(1), open(1), open(2000)];
  for (const pull of [oldest, large, openedFirst]) pull.merge();
  oldest.comment('A late remark makes it the last one updated.');
  const env = { ANTHROPIC_API_KEY: '' };

  const { json, exitCode, asked } = await run(['--estimate', '--last', '2', '--budget', '3'], { env });
  expect([exitCode, asked, readdirSync(cwd)]).toEqual([0, [], []]);
  expect(json.pulls.map(({ number }) => number)).toEqual([openedFirst.number, large.number]);
  // 12,040 and 92,000 tokens in at $2, and 4,500 out at $10.
  expect(json).toMatchObject({ version: 1, pulls: [{ cost: 0.06908 }, { cost: 0.229 }], cost: 0.29808, at_most: 3 });

  const earlier = await cli([`${home.url}/pulls`, '--estimate', '--until', large.mergedAt, '--budget', '0.1'], { env });
  expect(earlier.stdout).toContain(`#${oldest.number} A change`);
  expect(earlier.stdout).not.toContain(`#${openedFirst.number} `);
  expect(earlier.stdout.replace(/\s+/g, ' ')).toContain('it will probably need a larger --budget');
});
