import { expect, test } from 'vitest';
import { answers, cite, FINISHED, met, R1_MET, SCRIPT, UNFINISHED } from '../../support/audit-script.js';
import { openScene, statuses } from '../../support/gate-scene.js';
import { fault } from '../../support/script.js';

const EDIT = `src/csv.js\n<<<<<<< SEARCH\n${UNFINISHED['src/csv.js']}=======\n${FINISHED['src/csv.js']}>>>>>>> REPLACE`;
const scores = ['correctness', 'efficiency', 'style'].map((criterion) => ({ criterion, score: 9 }));
const REPAIRING = { ...SCRIPT, repair: EDIT, 'repair-critic': { defects: [], veto: null, scores } };

test('offers a verified patch as one review of suggestions, once, and marks it when superseded', async () => {
  const { run, pull } = openScene({ script: REPAIRING, inputs: { repair: true, 'fail-on': 'never' } });
  const suggestions = () => pull.reviewComments.filter(({ body }) => /^`{3,}suggestion/m.test(body));
  const first = await run();
  expect(first.review.repair.patch).toContain('+  return rows.map((row) => row.map(quote)');
  expect(first.comment).toContain('+  return rows.map((row) => row.map(quote)');
  expect(first.verdict).toBe('missing');
  expect(suggestions()).toMatchObject([1, 2].map((line) => ({ path: 'src/csv.js', line, review: pull.reviews[1].id })));

  expect((await run()).asked).toEqual([]);
  expect(pull.reviews).toHaveLength(2);

  await run(pull.push(FINISHED));
  expect(pull.reviewComments.map(({ body }) => body.slice(0, 15))).toEqual(Array(3).fill('**Superseded.**'));
});

test('an outage supersedes nothing, and a requirement that stays unjudged keeps no fixed one open', async () => {
  let judge = SCRIPT.judge;
  const script = { ...REPAIRING, judge: (view) => judge(view) };
  const { run, pull } = openScene({ script, inputs: { repair: true } });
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

test('inline-comments: false posts no review', async () => {
  const { run, pull } = openScene({ script: REPAIRING, inputs: { repair: true, 'inline-comments': false } });
  expect([(await run()).review.repair.patch, pull.reviews]).toEqual([expect.stringContaining('quote'), []]);
});

test('a rejected review loses nothing', async () => {
  const { run, fake } = openScene({ script: REPAIRING, inputs: { repair: true } });
  fake.intercept = (name) => name === 'postLineComments' && Promise.reject(fake.outage());
  const result = await run();
  expect([result.status, result.warnings]).toEqual(['failure', Array(2).fill(expect.stringContaining('main comment'))]);
  expect(result.comment).toContain('src/csv.js:2');
  expect(result.comment).toContain('row.map(quote)');
});
