import { describe, expect, test } from 'vitest';
import { showForTests } from '../../../src/stages/context/for-tests.js';
import { problemWithProbe } from '../../../src/stages/proof/placement.js';
import { parseReply } from '../../../src/stages/proof/probe-format.js';
import { newPublicNames } from '../../../src/stages/proof/public-names.js';
import { findSymptom, lacksOnlyNewNames } from '../../../src/stages/proof/run.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { commandFor, findProber } from '../../../src/core/stacks/prober.js';
import { memoryChange } from '../../support/memory-tree.js';
import { block, go, node, pytest, vitest } from './kits.js';

describe("the writer's reply", () => {
  const clean = block(node, 'R1');

  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['a BOM', `\ufeff${clean}`],
    ['prose around it', `Here it is.\n\n${clean}\nThat is all.`],
    [
      'Markdown',
      clean
        .replace('PROBE R1', '### **Probe r1**')
        .replace(/^path: (.*)/m, '- **Path:** `$1`')
        .replace('```', '```js'),
    ],
  ])('reads the same with %s', (_, reply) => {
    expect(parseReply(reply)).toEqual(parseReply(clean));
    expect(parseReply(reply).get('R1')).toMatchObject({ path: 'test/probe-R1.test.js', symptom: 'a,b' });
  });

  test('keeps fences inside the file, and takes no file that was cut off', () => {
    expect(parseReply('PROBE R1\n```py\na = """\n```\n"""\n```\n').get('R1').source).toBe('a = """\n```\n"""\n');
    expect(parseReply('PROBE R1\npath: a\n```py\na = 1\n').get('R1')).toEqual({ path: 'a' });
  });
});

test('a probe is a new, plainly named test file that asserts something', async () => {
  const change = memoryChange(node.base, { 'test/added.test.js': '', linked: { symlink: 'src' } });
  const good = node.probe('R1', { fields: ['a'], expected: 'a' });
  const objection = (path, source = good) =>
    problemWithProbe({ path, source }, change, { prefix: '', taken: new Set(['test/taken.test.js']) });

  const refused = {
    'not a plain': [
      '../a.test.js',
      '/tmp/a.test.js',
      'test/$(id).test.js',
      'test/a b.test.js',
      '-a.test.js',
      '.git/a.test.js',
      '',
    ],
    special: ['tests/conftest.py', 'tests/__init__.py', 'test/setup.js', 'node_modules/a.test.js', 'test/package.json'],
    'not named like a test': ['src/probe.js', 'test/probe.go'],
    'in use': ['test/csv.test.js', 'test/CSV.test.js', 'test/added.test.js', 'test/taken.test.js', 'linked/a.test.js'],
  };
  for (const [why, paths] of Object.entries(refused))
    for (const path of paths) expect(await objection(path), path).toContain(why);
  expect(await objection('test/a.test.js', good.replace(/assert\.equal.*/g, ''))).toBe('it asserts nothing');
  expect(await objection('test/a.test.js', good.replace('control passed', 'ok'))).toContain('does not record');
  expect(await objection('test/new/a.test.js')).toBeNull();
});

test.each([
  ['Vitest', { ...vitest.base, 'package.json': '{"devDependencies": {"vitest": "4"}}' }, {}, 'npx vitest run {file}'],
  ['node:test', { ...node.base, 'package.json': '{}' }, {}, 'node --test {file}'],
  [
    'pytest under uv',
    pytest.base,
    { 'test-command': 'uv run pytest --junitxml=pytest.xml' },
    'uv run pytest -q {file}',
  ],
  [
    'a coverage threshold',
    { ...pytest.base, 'pytest.ini': 'addopts = --cov=rows' },
    {},
    'python3 -m pytest -q --no-cov {file}',
  ],
  ['the changed language', { ...node.base, ...pytest.base, ...go.base }, {}, 'go test -count=1 -vet=off {file}'],
  [
    'the working directory',
    { ...node.base, 'api/test_app.py': '' },
    { 'working-directory': 'api' },
    'python3 -m pytest -q {file}',
  ],
])('the command is inferred from %s', async (_, base, given, template) => {
  expect((await findProber(memoryChange(base, go.newInterface), resolveSettings(given))).template).toBe(template);
});

test.each([
  ['pytest "{file}" -x', 'tests/test_a.py', 'pytest tests/test_a.py -x'],
  ['pytest', "tests/it's $(id).py", `pytest 'tests/it'"'"'s $(id).py'`],
  ['cargo test --all-features', 'tests/a.rs', 'cargo test --all-features --test a -- --test-threads=1'],
  ['cargo test --test $(basename {file} .rs)', 'tests/a.rs', 'cargo test --test $(basename tests/a.rs .rs)'],
  ['./probe.sh', 'src/test/java/ATest.java', './probe.sh src/test/java/ATest.java'],
  ['./probe.sh', 'a_test.go', "./probe.sh -run '^(TestA)$' ."],
  ['go test', 'a_test.go', "go test -run '^(TestA)$' ."],
])('%s takes %s', (template, path, command) => {
  expect(commandFor({ path, source: 'func TestA(t *testing.T) {}' }, { template }, resolveSettings({}))).toBe(command);
});

test('new public names come with their parameters, and without bodies, defaults or tests', async () => {
  const { files } = memoryChange(
    { 'a.js': 'export function old(a) { return 1; }\n' },
    {
      'a.js':
        "export function old(a) { return 2; }\nexport const wrap = (text, width = 72) => text;\nconst hidden = 1;\nexport { one, two };\ncli.option('--since <date>');\n",
      'b.py':
        'def parse(text, strict=True):\n    return 1\ndef _inner(): pass\nclass Row:\n    def cells(self): pass\n',
      'c.go':
        'func (r Row) Cells(n int) ([]string, error) { return secret() }\nfunc inner() {}\ntype Row struct {\n\tWidth int\n}\n',
      'test/a.test.js': 'export function helper() {}\n',
    },
  );
  expect(newPublicNames(files).map(({ signature }) => signature)).toEqual([
    'wrap(text, width=…)',
    'one',
    'two',
    '--since',
    'parse(text, strict=…)',
    'Row',
    'cells(self)',
    'Cells(n int) ([]string, error)',
    'Row',
    'Width',
  ]);
});

test('a long file is shown by its opening and the definitions that the issue names', async () => {
  const filler = 'x = 1\n'.repeat(5000);
  const { base } = memoryChange({ 'big.py': `import os\n${filler}def to_csv(rows):\n    pass\n${filler}` }, {});
  const text = await showForTests(base, { text: '`to_csv` fails', paths: [], prefix: '', language: 'python' }, 4000);

  expect(text).toMatch(/import os[^]*\[left out\][^]*def to_csv/);
  expect(text.length).toBeLessThan(4000);
});

describe('a failure is the predicted one', () => {
  const source = 'with pytest.raises(KeyError):\n    parse("")\n';
  const found = (symptom, actual, output = '') => findSymptom({ symptom, source }, { actual, output });

  test('by the recorded result, however it is quoted', () => {
    expect(found('["a", "b"]', "[ 'a', 'b' ]")).toBe("[ 'a', 'b' ]");
    expect(found('a,b', 'NameError', 'a,b')).toBeNull();
    expect(found('None', "TypeError: 'NoneType' is not callable")).toBeNull();
    expect(found('TypeError', 'TypeError: no')).toBe('TypeError: no');
    expect(found('', 'anything')).toBeNull();
    expect(found('""', '')).toBe('');
  });

  test('by the output, but not by echoed source or a word that any failure prints', () => {
    expect(found('KeyError: 0', null, 'E   KeyError: 0')).toBe('E   KeyError: 0');
    expect(found('KeyError', null, '>   with pytest.raises(KeyError):\nE   NameError')).toBeNull();
    expect(found('AssertionError', null, 'E   AssertionError')).toBeNull();
  });

  test('in Go, by compile errors that name only what is new', () => {
    const absent = (...errors) =>
      lacksOnlyNewNames(
        { path: 'a_test.go' },
        { result: 'broken', output: errors.map((error) => `./a_test.go:3:4: ${error}`).join('\n') },
        [{ name: 'Cells' }],
      );
    expect(absent('undefined: rows.Cells', 'r.Cells undefined (type Row has no field or method Cells)')).toBe(true);
    expect(absent('undefined: Cells', 'undefined: Cels')).toBe(false);
    expect(absent('undefined: Cells', '"os" imported and not used')).toBe(false);
    expect(absent()).toBe(false);
  });
});
