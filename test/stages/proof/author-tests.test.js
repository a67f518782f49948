import { describe, expect, test } from 'vitest';
import { PYTEST } from '../../support/projects.js';
import { has } from '../../support/tools.js';
import { node, pytest } from './kits.js';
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

describe.runIf(has('bwrap', 'pytest'))('with a test report', () => {
  const suite = pytest.base['tests/test_rows.py'];
  const check = (name, field, row) => `\n\ndef test_${name}():\n    assert to_csv([${field}]) == ${row}\n`;

  test('new tests are credited if they need the change, and flagged if they do not', async () => {
    const head = {
      ...pytest.fixed,
      ...pytest.newInterface,
      'tests/test_rows.py': suite + check('quotes', '"a,b"', `'"a,b"'`) + check('idle', '"a"', '"a"'),
      'tests/test_tsv.py': 'from tsv import to_tsv\n\n\ndef test_tabs():\n    assert to_tsv(["a"]) == "a"\n',
    };
    const { prove } = await openProof(pytest, head, { settings: PYTEST.settings });
    const script = {
      probe,
      'new-tests': links([
        ['test_quotes', '#1/R1'],
        ['test_tabs', 'R2'],
      ]),
    };
    const result = await prove(script, { requirements });
    const again = await prove({}, { requirements, known: result.proved });

    expect(result.requirements.map(testsOf)).toEqual([
      [expect.stringContaining('test_quotes')],
      [expect.stringContaining('test_tabs')],
    ]);
    expect(result.findings).toMatchObject([
      { kind: 'vacuous-test', summary: expect.stringMatching(/: [^,]*test_idle\.$/) },
    ]);
    expect(again).toMatchObject({ requirements: result.requirements, findings: result.findings, purposes: [] });
  });

  test('a test that pins the old behaviour needs an update, and any other is a regression', async () => {
    const base = { 'tests/test_rows.py': suite + check('bare', '"a,b"', '"a,b"') + check('space', '" "', '" "') };
    const head = { 'rows.py': pytest.fixed['rows.py'].replace('else field', 'else field.strip()') };
    const { prove } = await openProof(pytest, head, { base, settings: PYTEST.settings });
    const { findings } = await prove({
      probe,
      'failing-tests': links([
        ['test_bare', '#1/R1'],
        ['test_space', '#1/R9'],
      ]),
    });

    expect(findings).toMatchObject([
      { kind: 'test-needs-update', summary: expect.stringMatching(/test_bare .* R1 of #1/) },
      { kind: 'regression', summary: expect.stringContaining('test_space') },
    ]);
  });
});

describe.runIf(has('bwrap'))('without a test report', () => {
  const suite = (field, row) => node.base['test/csv.test.js'].replace('"a", "b"', field).replace('"a,b")', `${row})`);
  const tests = { 'test/quotes.test.js': suite('`a,b`', `'"a,b"'`), 'test/idle.test.js': suite('"a"', '"a"') };

  test('each new test file runs on the base code by the probe command', async () => {
    const { prove } = await openProof(node, { ...node.fixed, ...tests });
    const result = await prove({ probe, 'new-tests': links([['quotes.test.js', '#1/R2']]) }, { requirements });

    expect(result.requirements.map(testsOf)).toEqual([[], ['test/quotes.test.js']]);
    expect(result.findings).toMatchObject([
      { kind: 'vacuous-test', summary: expect.stringContaining('test/idle.test.js') },
    ]);
  });

  test('a change that only adds tests is not flagged for them', async () => {
    const { prove } = await openProof(node, tests);
    expect((await prove({ probe })).findings).toEqual([]);
  });
});
