import { expect, test } from 'vitest';
import {
  answers,
  asks,
  BASE,
  cite,
  FINISHED,
  lists,
  met,
  R1_MET,
  R1_UNMET,
  R2_MET,
  REQUIREMENTS,
  SCRIPT,
  UNFINISHED,
} from '../../support/audit-script.js';
import { fault, startModelServer } from '../../support/model-server.js';
import { makeRepository } from '../../support/repository.js';
import { API_KEY, notices, openScene, statuses, warnings } from './scene.js';

const EDIT = `src/csv.js\n<<<<<<< SEARCH\n${UNFINISHED['src/csv.js']}=======\n${FINISHED['src/csv.js']}>>>>>>> REPLACE`;
const scores = ['correctness', 'efficiency', 'style'].map((criterion) => ({ criterion, score: 9 }));
const REPAIRING = { ...SCRIPT, repair: EDIT, 'repair-critic': { defects: [], veto: null, scores } };

test('publishes a verdict everywhere, and follows it across re-runs and pushes', async () => {
  const { run, pull, github } = await openScene();
  const first = await run();
  expect(first).toMatchObject({ exitCode: 1, status: 'failure', outputs: { verdict: 'missing', 'patch-path': '' } });
  expect(JSON.parse(first.outputs['missing-items'])).toEqual(['`toCsv` quotes a field that contains a comma']);
  expect(Number(first.outputs.cost)).toBeGreaterThan(0);
  expect(first.summary).toContain('Missing: 1 of 2 requirements');
  expect(first.comment).toContain('Missing: 1 of 2 requirements');
  expect(pull.status().description).toBe('Missing: 1 of 2 requirements of #1 met');
  expect(pull.reviews).toMatchObject([{ event: 'COMMENT', commit_id: pull.head }]);
  expect(pull.reviewComments).toMatchObject([{ path: 'src/csv.js', line: 2, side: 'RIGHT' }]);
  expect(github.requests.length).toBeLessThanOrEqual(17);

  const again = await run();
  expect(again).toMatchObject({ exitCode: 1, asked: [], review: { reused: true } });
  expect(pull.reviewComments).toHaveLength(1);

  const fixed = await run(pull.push(FINISHED));
  expect(fixed).toMatchObject({ exitCode: 0, status: 'success', asked: ['judge'] });
  expect(statuses(fixed)).toEqual(['met', 'met']);
  expect(fixed.review.requirements.map(({ was }) => was)).toEqual(['unmet', null]);
  expect(pull.botComments()).toHaveLength(1);
  expect(pull.reviewComments.map(({ body }) => body)).toEqual([expect.stringContaining('Superseded')]);
});

test('unites the links that GitHub knows with the description, and the worst issue leads', async () => {
  const { run, pull, home } = await openScene({
    script: {
      requirements: ({ prompt }) => (prompt.includes('toCsv') ? REQUIREMENTS : lists(asks('Mention CSV'))),
      judge: answers({ ...R1_UNMET, id: '#1/R1' }, { ...R2_MET, id: '#1/R2' }, { ...R2_MET, id: '#3/R1' }),
    },
  });
  pull.linked = [home.openIssue({ title: 'Docs', body: 'Mention CSV', subIssues: { total: 5, completed: 2 } })];
  const result = await run();
  expect(result.review.issues).toMatchObject([
    { ref: '#1', verdict: 'missing', closes: true, sub_issues: null },
    { ref: '#3', verdict: 'satisfied', closes: true, sub_issues: { completed: 2, total: 5 } },
  ]);
  expect(result.comment).toMatch(/2 of 5/);
  expect(result.comment).toMatch(/merging[^\n]*close/i);

  const ambiguous = await run(pull.comment('/issuegate waive R1 Not needed'));
  expect(notices(ambiguous)).toContain('several issues have an R1');
  expect((await run(pull.comment('/issuegate waive #1/R1 Not needed'))).status).toBe('success');
});

test('a fault in the set-up exits 2, fails the status and names the setting', async () => {
  const { run } = await openScene({ model: { key: 'another-key' } });
  const result = await run();
  expect(result).toMatchObject({ exitCode: 2, status: 'failure', outputs: { verdict: 'unknown' } });
  expect(result.comment).toContain('api-key');
});

test('offers a verified patch as one review of suggestions, once, and marks it when superseded', async () => {
  const { run, pull } = await openScene({ script: REPAIRING, inputs: { repair: true, 'fail-on': 'never' } });
  const suggestions = () => pull.reviewComments.filter(({ body }) => /^`{3,}suggestion/m.test(body));
  const first = await run();
  expect(first.patch).toContain('+  return rows.map((row) => row.map(quote)');
  expect(first.comment).toContain('+  return rows.map((row) => row.map(quote)');
  expect(first.outputs.verdict).toBe('missing');
  expect(suggestions()).toMatchObject([1, 2].map((line) => ({ path: 'src/csv.js', line, review: pull.reviews[1].id })));

  expect((await run()).asked).toEqual([]);
  expect(pull.reviews.map(({ event }) => event)).toEqual(['COMMENT', 'COMMENT']);

  await run(pull.push(FINISHED));
  expect(pull.reviewComments.map(({ body }) => body.slice(0, 15))).toEqual(Array(3).fill('**Superseded.**'));
});

test('an outage supersedes nothing, and a requirement that stays unjudged keeps no fixed one open', async () => {
  let judge = SCRIPT.judge;
  const script = { ...REPAIRING, judge: (view) => judge(view) };
  const { run, pull } = await openScene({ script, inputs: { repair: true } });
  const standing = () => pull.reviewComments.filter(({ body }) => !body.startsWith('**Superseded'));
  await run();
  judge = () => fault('refusal');
  const both = pull.push({
    'README.md': '# Report\n\nExports tables.\n',
    'src/csv.js': `${UNFINISHED['src/csv.js']}export const separator = ',';\n`,
  });
  expect(statuses(await run(both))).toEqual(['not-examined', 'not-examined']);
  expect(standing()).toHaveLength(3);

  judge = () => answers(R1_MET, met('R2', cite('README.md', 3, 'No such words')));
  expect(statuses(await run(pull.push(FINISHED)))).toEqual(['met', 'not-examined']);
  expect(standing()).toEqual([]);
});

test('the critic can be another provider on another host, and gets its own key alone', async () => {
  const critic = await startModelServer(REPAIRING, { key: 'dummy-critic-key' });
  const { run } = await openScene({ script: REPAIRING, inputs: { repair: true } });
  const result = await run(undefined, {
    'critic-provider': 'openai-compatible',
    'critic-base-url': critic.openaiUrl,
    'critic-model': 'local-model',
    'critic-api-key': 'dummy-critic-key',
  });
  expect(result.review.repair.stop).toBe('target-reached');
  expect(result.asked).not.toContain('repair-critic');
  expect(critic.requests.map(({ purpose }) => purpose)).toEqual(['repair-critic']);
  expect(critic.requests[0].headers.authorization).toBe('Bearer dummy-critic-key');
  expect(JSON.stringify(critic.requests)).not.toContain(API_KEY);
});

test('a rejected review loses nothing', async () => {
  const { run, pull, github } = await openScene({ script: REPAIRING, inputs: { repair: true } });
  const body = { message: 'Unprocessable Entity', errors: ['Line could not be resolved'] };
  github.fail('pulls/create-review', { status: 422, body }, { times: 2 });
  const result = await run();
  expect(pull.reviews).toEqual([]);
  expect(warnings(result)).toEqual(Array(2).fill(expect.stringContaining('Line could not be resolved')));
  expect(result).toMatchObject({ exitCode: 1, status: 'failure', patch: expect.stringContaining('quote') });
  expect(result.comment).toContain('src/csv.js:2');
  expect(result.comment).toContain('row.map(quote)');
});

test('a patch too large for the comment goes whole to the summary and to patch-path', async () => {
  const table = Array.from({ length: 1500 }, (_, row) => `export const column${row} = 'the name of column ${row}';`);
  const repair = `${EDIT}\n\nsrc/columns.js\n<<<<<<< SEARCH\n=======\n${table.join('\n')}\n>>>>>>> REPLACE`;
  const { run, pull } = await openScene({ script: { ...REPAIRING, repair }, inputs: { repair: true } });
  const result = await run();
  expect(result.patch).toContain(table.at(-1));
  expect(result.summary).toContain(result.patch);
  expect(result.comment).not.toContain(table[0]);
  expect(result.comment).toContain('Missing: 1 of 2');
  expect(pull.reviews).toHaveLength(1);
});

test('leaves a checkout as it was, and inline-comments: false posts no review', async () => {
  const { run, pull } = await openScene({ script: REPAIRING, inputs: { repair: true, 'inline-comments': false } });
  const { root, git } = makeRepository(BASE, UNFINISHED);
  const snapshot = () => [git('for-each-ref'), git('ls-files', '--stage'), git('status', '--porcelain', '--ignored')];
  const before = snapshot();
  expect((await run(pull.event(), {}, { workspace: root })).patch).toContain('quote');
  expect(snapshot()).toEqual(before);
  expect(pull.reviews).toEqual([]);
});
