import { describe, expect, test } from 'vitest';
import { fault } from '../../support/scripted-model.js';
import { NODE_TEST } from '../repair/project.js';
import { node } from './kits.js';
import { openProof, read, skip } from './proving.js';

const probe = skip('R1') + skip('R2');
const requirements = [read('R1'), read('R2')];
const testsOf = ({ evidence }) => evidence.filter(({ kind }) => kind === 'test').map(({ name }) => name);
const links =
  (pairs) =>
  ({ prompt }) => ({
    links: pairs.map(([name, requirement]) => ({
      test: Number(new RegExp(`^(\\d+)\\. .*${name}$`, 'm').exec(prompt)[1]),
      requirement,
    })),
  });

describe('without a test report', () => {
  const suite = (field, row) => node.base['test/csv.test.js'].replace('"a", "b"', field).replace('"a,b")', `${row})`);
  const tests = { 'test/quotes.test.js': suite('`a,b`', `'"a,b"'`), 'test/idle.test.js': suite('"a"', '"a"') };

  test('each new test file runs on the base code by the probe command', async () => {
    const { prove } = openProof(node, { ...node.fixed, ...tests });
    const result = await prove({ probe, 'new-tests': links([['quotes.test.js', '#1/R2']]) }, { requirements });

    expect(result.requirements.map(testsOf)).toEqual([[], ['test/quotes.test.js']]);
    expect(result.findings).toMatchObject([
      { kind: 'vacuous-test', summary: expect.stringContaining('test/idle.test.js') },
    ]);
  });

  test('a change that only adds tests is not flagged for them', async () => {
    const { prove } = openProof(node, tests);
    expect((await prove({ probe })).findings).toEqual([]);
  });
});

test('a broken test is a regression until it passes again, whatever the model says later', async () => {
  const broken = { 'src/csv.js': node.base['src/csv.js'].replace('","', '";"') };
  const run = (head, reply, openRegressions) =>
    openProof(node, head, { settings: NODE_TEST }).prove({ probe, 'failing-tests': reply }, { openRegressions });
  const askedFor = links([['joins', 'R1']]);
  const { findings } = await run(broken, links([]));

  expect(findings).toMatchObject([{ kind: 'regression', basis: 'ran' }]);
  expect((await run(broken, askedFor)).findings).toMatchObject([{ kind: 'test-needs-update' }]);
  expect((await run(broken, fault('refusal'))).findings).toMatchObject([{ kind: 'regression', basis: 'read' }]);
  expect(await run(broken, askedFor, findings)).toMatchObject({ findings, clearedInputs: [] });
  expect(await run(node.fixed, askedFor, findings)).toMatchObject({
    findings: [],
    clearedInputs: [findings[0].summary],
  });
});
