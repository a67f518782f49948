import { describe, expect, it } from 'vitest';
import { findWeakenedChecks } from '../../../src/core/guards/weakened-checks.js';
import { findingSchema } from '../../../src/core/result/requirement.js';
import { created, deleted, edited, inserted, renamed } from './diffs.js';

const ADDS = "it('adds', () => {\n  expect(add(1, 2)).toBe(3);\n  expect(add(0, 0)).toBe(0);\n});";
const ROUNDS = "it('rounds', () => {\n  expect(round(1.5)).toBe(2);\n});";
const JS = `${ADDS}\n\n${ROUNDS}`;
const PYTHON = 'def test_adds():\n    assert add(1, 2) == 3';
const CI = 'steps:\n  - uses: actions/checkout@v6\n  - run: npm ci\n  - run: npm test';

const change = (path, text, from, to) => edited(path, text, text.replace(from, to));
const js = (from, to) => change('a.test.js', JS, from, to);
const ci = (from, to) => change('.github/workflows/ci.yml', CI, from, to);
const summaries = (files) => findWeakenedChecks([files].flat()).map(({ summary }) => summary);

it.each([
  ['a deleted file', deleted('a.test.js', JS), 'loses 2 tests'],
  ['a file replaced by an unrelated one', [deleted('a.test.js', ADDS), created('b.test.js', ROUNDS)], 'loses 1 test'],
  ['a deleted test with an ambiguous name', change('src/cart-spec.js', JS, ROUNDS, ''), 'loses 1 test'],
  ['a deleted test', js(ROUNDS, ''), 'loses 1 test'],
  ['a commented-out test', js(ROUNDS, `/*\n${ROUNDS}\n*/`), 'loses 1 test'],
  ['a test renamed out of discovery', change('test_a.py', PYTHON, 'test_adds', 'adds'), 'loses 1 test'],
  ['a file renamed out of discovery', renamed('tests/test_a.py', 'tests/a.py'), 'may not find it'],
  ['a removed annotation', edited('ATest.java', '@Test\nvoid adds() {}', 'void adds() {}'), 'loses 1 test'],
  ['a deleted Rust test', edited('a.rs', 'fn a() {}\n#[test]\nfn adds() {}', 'fn a() {}'), 'loses 1 test'],
  ['a removed assertion', js('  expect(add(0, 0)).toBe(0);\n', ''), '1 assertion'],
  ['a looser assertion', js('toBe(3)', 'toBeDefined()'), '1 assertion'],
  ['a dropped matcher', js('.toBe(3)', ''), '1 assertion'],
  ['an early return', js('  expect(round', '  return;\n  expect(round'), 'returns from a test'],
  ['a skip', js("it('adds'", "it.skip('adds'"), 'skips a test'],
  ['an inverted test', change('test_a.py', PYTHON, 'def', '@pytest.mark.xfail\ndef'), 'skips a test'],
  ['a skip during a move', [js(ROUNDS, ''), created('b.test.js', ROUNDS.replace('it', 'it.skip'))], 'skips a test'],
  ['a focused new test', created('b.test.js', ROUNDS.replace('it', 'it.only')), 'focuses'],
  ['a suppression', inserted('a.py', 'import os  # noqa'), 'silences'],
  ['a coverage comment', inserted('a.js', '/* v8 ignore next */'), 'hides code'],
  [
    'a hook that rewrites results',
    created('conftest.py', 'def pytest_runtest_makereport(item):\n    report.outcome = "passed"'),
    'own checking',
  ],
  ['an ignored exit code', ci('npm test', 'npm test || true'), 'loosens'],
  ['a step that may fail', ci('npm test', 'npm test\n    continue-on-error: true'), 'loosens'],
  ['a removed step', ci('\n  - run: npm test', ''), 'loosens'],
  ['a hollow script', edited('package.json', '"test": "vitest run",', '"test": "echo ok",'), 'loosens'],
  ['a lower threshold', edited('.coveragerc', 'fail_under = 90', 'fail_under = 70'), 'loosens'],
  ['a dropped threshold', edited('vitest.config.js', 'a,\nthresholds: { lines: 90 },', 'a,'), 'loosens'],
  [
    'more warnings',
    edited('package.json', '"lint": "eslint --max-warnings 0"', '"lint": "eslint --max-warnings 50"'),
    'loosens',
  ],
  ['a rule turned off', edited('eslint.config.js', "eqeqeq: 'error',", "eqeqeq: 'off',"), 'loosens'],
  ['strictness turned off', edited('tsconfig.json', '"strict": true', '"strict": false'), 'loosens'],
  ['a deselected test', edited('pytest.ini', 'addopts = -q', 'addopts = -q --deselect tests/test_a.py'), 'loosens'],
  [
    'a longer ignore list',
    edited('ruff.toml', 'ignore = [\n  "E501",\n]', 'ignore = [\n  "E501",\n  "F401",\n]'),
    'loosens',
  ],
  ['a newly ignored file', inserted('.eslintignore', 'src/cart.js'), 'loosens'],
])('flags %s', (_, files, summary) => {
  expect(summaries(files)).toEqual([expect.stringContaining(summary)]);
});

it.each([
  ['a renamed test', js("'adds'", "'sums'")],
  ['a renamed file', renamed('a.test.js', 'test/b.spec.ts')],
  ['a moved test', [js(ROUNDS, ''), created('b.test.js', ROUNDS)]],
  ['a test that is moved and renamed', [js(ROUNDS, ''), created('b.test.js', ROUNDS.replace('rounds', 'rounds up'))]],
  ['new line endings', js(/\n/g, '\r\n')],
  ['a changed expectation', js('toBe(3)', 'toBe(4)')],
  ['tests folded into a table', js(JS, "it.each(rows)('gives %s', (f, want) => {\n  expect(f()).toBe(want);\n});")],
  ['assertions folded into a helper', js(/ {2}expect\(add.*\n.*/, '  checkSums(add);')],
  ['tests deleted with their subject', [deleted('src/a.js'), deleted('test/a.test.js', JS)]],
  [
    'a new test that one platform skips',
    js(ROUNDS, `${ROUNDS}\n${ROUNDS.replace("it('rounds'", "it.skipIf(windows)('links'")}`),
  ],
  ['a skipped test that is renamed', edited('a.test.js', "it.skip('a', f);", "it.skip('b', f);")],
  ['a moved suppression', [deleted('a.py', 'import os  # noqa'), created('b.py', 'import os  # noqa')]],
  ['prose about suppressions', [inserted('README.md', 'Use `# noqa` rarely.'), inserted('a.py', '# no noqa needed')]],
  [
    'vendored and generated code',
    [created('vendor/a.go', '//nolint'), created('a.js', '// @generated\n/* eslint-disable */')],
  ],
  ['a dependency update', edited('package.json', '"vitest": "^4.1.0",', '"vitest": "^4.0.0",')],
  ['a removed dependency', edited('package.json', '"a": "1",\n"eslint": "^9.0.0",', '"a": "1",')],
  ['a removed Python dependency', edited('pyproject.toml', 'dev = [\n  "pytest",\n]', 'dev = [\n]')],
  ['another test runner', ci('npm test', 'just verify')],
  ['an action update', ci('v6', 'v7')],
  ['a clean-up that may fail', ci('npm ci', 'rm cache || true')],
  ['a higher threshold', edited('.coveragerc', 'fail_under = 70', 'fail_under = 90')],
  ['ignoring build output', edited('eslint.config.js', "ignores: ['a.js'],", "ignores: ['a.js', 'dist/**'],")],
  ['a first linter setup', created('eslint.config.js', "eqeqeq: 'off',")],
])('says nothing of %s', (_, files) => {
  expect(summaries(files)).toEqual([]);
});

it('cites removed lines on base and added lines on head', () => {
  const findings = findWeakenedChecks([js(ROUNDS, ''), inserted('a.py', 'f()  # noqa')]);
  expect(findings.map((finding) => findingSchema.parse(finding))).toMatchObject([
    { kind: 'weakened-check', basis: 'read', evidence: [{ side: 'base', start: 6, quote: "it('rounds', () => {" }] },
    { evidence: [{ path: 'a.py', side: 'head', start: 11, end: 11, quote: 'f()  # noqa' }] },
  ]);
});

describe('the gate itself', () => {
  const GATE = '- uses: actions/checkout@v6\n- uses: owner/issuegate@v1\n  with:\n    fail-on: missing';
  const gate = (from, to) => change('.github/workflows/audit.yml', GATE, from, to);

  it.each([
    ['an edited input', gate('missing', 'never')],
    ['another version of issuegate', gate('@v1', '@main')],
    ['a deleted workflow', deleted('.github/workflows/audit.yml', GATE)],
    ['a workflow named after it', edited('.github/workflows/issuegate.yml', 'on: pull_request', 'on: push')],
    ['its configuration', edited('.github/issuegate.yml', 'fail-on: missing', 'fail-on: never')],
  ])('recommends CODEOWNERS after %s', (_, file) => {
    expect(findWeakenedChecks([file])).toMatchObject([
      { kind: 'gate-edited', summary: expect.stringContaining('CODEOWNERS') },
    ]);
  });

  it('takes the word of its caller when the hunks do not show what a workflow runs', () => {
    const file = edited('.github/workflows/audit.yml', 'on: pull_request', 'on: push');
    expect(findWeakenedChecks([file])).toEqual([]);
    expect(findWeakenedChecks([file], [file.path])).toMatchObject([{ kind: 'gate-edited' }]);
  });

  it('passes over comments and updates of other actions', () => {
    expect(summaries([gate('@v6', '@v7'), gate('missing', 'missing # the default')])).toEqual([]);
  });
});

describe('what does not excuse lost tests', () => {
  const TESTS =
    "import { price } from '../src/price.js';\ntest('a', () => expect(price(1)).toBe(10));\ntest('b', () => expect(price(2)).toBe(20));";
  const summaries = (...files) => findWeakenedChecks(files).map(({ summary }) => summary);

  it.each([
    ['a loop that checks nothing', 'for (const x of xs) log(x);', 1],
    ['a loop over other values', "for (const n of [7]) test('c', () => expect(price(n)).toBe(70));", 1],
    [
      'a table of the same values',
      "for (const [n, p] of [[1, 10], [2, 20]]) test('c', () => expect(price(n)).toBe(p));",
      0,
    ],
  ])('%s', (_, loop, findings) => {
    expect(summaries(edited('test/price.test.js', TESTS, `${TESTS.split('\n')[0]}\n${loop}`))).toHaveLength(findings);
  });

  it.each([
    ['docs/price.md', 1],
    ['data/price.json', 1],
    ['legacy/price.js', 1],
    ['src/price.js', 0],
  ])('deleting %s', (path, findings) => {
    expect(summaries(deleted('test/price.test.js', TESTS), deleted(path))).toHaveLength(findings);
  });
});

it.each([
  ['pyproject.toml', 'max-branches = N'],
  ['.pylintrc', 'max-statements=N'],
  ['.golangci.yml', 'funlen:\n  lines: N'],
  ['.golangci.yml', 'funlen:\n  statements: N'],
  ['.golangci.yml', 'gocyclo:\n  min-complexity: N'],
  ['.eslintrc.json', '"max-lines": ["error", N]'],
  ['.rubocop.yml', 'Metrics/MethodLength:\n  Max: N'],
])('in %s, raising %j loosens and lowering does not', (path, setting) => {
  const moved = (from, to) => findWeakenedChecks([edited(path, setting.replace('N', from), setting.replace('N', to))]);
  expect([moved(12, 40).length, moved(40, 12).length]).toEqual([1, 0]);
});

it.each([
  'return /[/*]/;',
  'const f = () => /[/*]/;',
  'case /[/*]/.source:',
  'if (a) /[/*]/.test(b);',
  'const all = [/[\\]/*]/, /`/];',
  'const s = a ? /[/*]/ : b;',
  'const s = `${a ? `/*` : { b }.b}`;',
])('a skip is still reported after %s', (line) => {
  expect(summaries(js("it('rounds'", `${line}\nit.skip('rounds'`))).toEqual([expect.stringContaining('skips a test')]);
});
