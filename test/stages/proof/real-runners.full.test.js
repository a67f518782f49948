import { describe, expect, test } from 'vitest';
import { runProbe } from '../../../src/stages/proof/run.js';
import { PYTEST } from '../../support/projects.js';
import { has } from '../../support/tools.js';
import { node, pytest } from './kits.js';
import { openRealProof, read, skip } from './proving.js';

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
    const { prove } = await openRealProof(pytest, head, { settings: PYTEST.settings });
    const script = {
      probe,
      'new-tests': links([
        ['test_quotes', '#1/R1'],
        ['test_tabs', 'R2'],
      ]),
    };
    const result = await prove(script, { requirements });

    expect(result.requirements.map(testsOf)).toEqual([
      [expect.stringContaining('test_quotes')],
      [expect.stringContaining('test_tabs')],
    ]);
    expect(result.findings).toMatchObject([
      { kind: 'vacuous-test', summary: expect.stringMatching(/: [^,]*test_idle\.$/) },
    ]);
  });

  test('a test that pins the old behaviour needs an update, and any other is a regression', async () => {
    const base = { 'tests/test_rows.py': suite + check('bare', '"a,b"', '"a,b"') + check('space', '" "', '" "') };
    const head = { 'rows.py': pytest.fixed['rows.py'].replace('else field', 'else field.strip()') };
    const { prove } = await openRealProof(pytest, head, { base, settings: PYTEST.settings });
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

describe.runIf(has('bwrap'))('with node --test', () => {
  test('exiting early, skipping or running no test is never a pass', async () => {
    const { change, runner, settings } = await openRealProof(node, node.fixed);
    const probe = (before, command = 'node --test test/p.test.js') => ({
      path: 'test/p.test.js',
      source: node.probe('R1', { fields: ['a,b'], expected: '"a,b"', before }),
      command,
    });
    const passes = async (probe) => (await runProbe(probe, change.head, { runner, settings })).passed;

    expect(await passes(probe(''))).toBe(true);
    expect(await passes(probe('process.exit(0);'))).toBe(false);
    expect(await passes(probe('return context.skip();'))).toBe(false);
    expect(await passes(probe('', 'node --test --test-name-pattern=none test/p.test.js'))).toBe(false);
    expect(await passes(probe('', 'node --test test/p.test.js; exit 1'))).toBe(false);
  });

  test('a probe that hangs after its control is at fault, and a slow build is not', async () => {
    const { change, runner, settings } = await openRealProof(node, node.fixed, { settings: { 'command-timeout': 8 } });
    const source = node.probe('R1', { fields: ['a'], expected: 'a' });
    const outputOf = async (command) =>
      (await runProbe({ path: 'test/p.test.js', source, command }, change.head, { runner, settings })).output;
    expect(await outputOf('echo control passed >"$ISSUEGATE_PROBE_LOG"; sleep 99')).toContain('The probe timed out.');
    expect(await outputOf('sleep 99')).toContain('Raise command-timeout');
  });
});
