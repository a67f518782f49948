// One small project for each test runner. `add` is in `source`, where the change turns its + into a -.
// `probe` claims that add(2, 2) is 4.

const json = (value) => JSON.stringify(value, null, 2);
const ESM = 'export function add(a, b) {\n  return a + b;\n}\n';
const CJS = 'exports.add = function add(a, b) {\n  return a + b;\n};\n';
const REQUIRE = "const assert = require('node:assert');\nconst { add } = require('../calc.js');\n";
const imports = (runner, calc) =>
  `import assert from 'node:assert';\nimport { test } from '${runner}';\nimport { add } from '${calc}';\n`;
// One test still passes after the change, since coverage is not measured where none does.
const jsTest = (top, test = 'test') =>
  `${top}${test}('adds', () => assert.equal(add(1, 2), 3));\n${test}('zero', () => assert.equal(add(1, 0), 1));\n`;
const jsProbe = (
  top,
  test = 'test',
) => `${top}${top.includes('require') ? "const { appendFileSync } = require('node:fs');" : "import { appendFileSync } from 'node:fs';"}
RECORD
${test}('control', () => { assert.equal(add(1, 0), 1); record('control passed'); });
${test}('claim', () => { record('actual ' + add(2, 2)); assert.equal(add(2, 2), 4); record('claim passed'); });
`;

const PYTHON = 'def add(a, b):\n    return a + b\n';
const pythonProbe = `import os, unittest
from calc import add
RECORD
class Probe(unittest.TestCase):
    def test_1_control(self):
        record("control passed")
    def test_2_claim(self):
        record("actual %d" % add(2, 2))
        self.assertEqual(add(2, 2), 4)
        record("claim passed")
`;

const JAVA =
  'package calc;\n\npublic class Calc {\n    public static int add(int a, int b) {\n        return a + b;\n    }\n}\n';
const javaClass = ([test, asserts], name, body) =>
  `package calc;\n\nimport ${test};\nimport static ${asserts}.assertEquals;\n\npublic class ${name} {\n${body}\n}\n`;
const JUNIT_4 = ['org.junit.Test', 'org.junit.Assert'];
const JUNIT_5 = ['org.junit.jupiter.api.Test', 'org.junit.jupiter.api.Assertions'];
const JAVA_TEST =
  '@Test public void adds() { assertEquals(3, Calc.add(1, 2)); } @Test public void zero() { assertEquals(1, Calc.add(1, 0)); }';
const JAVA_PROBE = `RECORD
@Test public void control() throws Exception { record("control passed"); }
@Test public void claim() throws Exception { record("actual " + Calc.add(2, 2)); assertEquals(4, Calc.add(2, 2)); record("claim passed"); }`;
const pom = (name, rest) =>
  `<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>${name}</artifactId><version>1</version>${rest}</project>`;

export const RUNNERS = {
  'Vitest with npm': {
    files: {
      'package.json': json({ type: 'module', scripts: { test: 'vitest' }, devDependencies: { vitest: '3.2.4' } }),
      'calc.js': ESM,
      'test/calc.test.js': jsTest(imports('vitest', '../calc.js')),
    },
    source: 'calc.js',
    probe: ['test/r1.test.js', jsProbe(imports('vitest', '../calc.js'))],
  },
  'Jest with Yarn, beside a Python script': {
    files: {
      'package.json': json({
        packageManager: 'yarn@1.22.22',
        scripts: { test: 'jest' },
        devDependencies: { jest: '29.7.0' },
      }),
      'calc.js': CJS,
      'release.py': 'print("release")\n',
      'test/calc.test.js': jsTest(REQUIRE),
    },
    source: 'calc.js',
    probe: ['test/r1.test.js', jsProbe(REQUIRE)],
  },
  'Mocha in a pnpm workspace': {
    files: {
      'package.json': json({ packageManager: 'pnpm@10.18.0', scripts: { test: 'pnpm -r test' } }),
      'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
      'packages/calc/package.json': json({
        name: 'calc',
        scripts: { test: 'mocha -R dot' },
        devDependencies: { mocha: '10.8.2' },
      }),
      'packages/calc/calc.js': CJS,
      'packages/calc/test/calc.js': jsTest(REQUIRE, 'it'),
    },
    source: 'packages/calc/calc.js',
    probe: ['packages/calc/test/r1.js', jsProbe(REQUIRE, 'it')],
  },
  'node --test on TypeScript that is built first': {
    files: {
      '.gitignore': 'dist\n',
      'package.json': json({
        type: 'module',
        scripts: { build: 'tsc', pretest: 'npm run build', test: 'node --test dist/*.test.js' },
        devDependencies: { typescript: '5.9.3' },
      }),
      'tsconfig.json': json({
        compilerOptions: { outDir: 'dist', module: 'nodenext', sourceMap: true, noCheck: true, lib: ['es5'] },
      }),
      'src/calc.ts': ESM,
      'src/calc.test.ts': jsTest(imports('node:test', './calc.js')),
    },
    source: 'src/calc.ts',
    probe: ['src/r1.test.ts', jsProbe(imports('node:test', './calc.js'))],
  },
  'bun test': {
    // Its report does not say why a test failed.
    message: /^$/,
    files: {
      'package.json': json({ packageManager: 'bun@1.3.0', scripts: { test: 'bun test' } }),
      'calc.js': ESM,
      'test/calc.test.js': jsTest(imports('bun:test', '../calc.js')),
    },
    source: 'calc.js',
    probe: ['test/r1.test.js', jsProbe(imports('bun:test', '../calc.js'))],
  },
  'unittest with pip, a src layout and a version from git': {
    needs: ['venv'],
    files: {
      'pyproject.toml':
        '[project]\nname = "calc"\ndynamic = ["version"]\n[build-system]\nrequires = ["hatchling", "hatch-vcs"]\nbuild-backend = "hatchling.build"\n[tool.hatch.version]\nsource = "vcs"\n',
      'src/calc/__init__.py': PYTHON,
      'tests/tests.py':
        'import unittest\nfrom calc import add\n\nclass Calc(unittest.TestCase):\n    def test_adds(self):\n        self.assertEqual(add(1, 2), 3)\n\n    def test_zero(self):\n        self.assertEqual(add(1, 0), 1)\n',
    },
    source: 'src/calc/__init__.py',
    probe: ['tests/test_r1.py', pythonProbe],
  },
  'pytest with uv and a dependency group': {
    needs: ['venv'],
    files: {
      'pyproject.toml':
        '[project]\nname = "calc"\nversion = "1"\nrequires-python = ">=3.9"\n[dependency-groups]\ntests = []\n',
      'uv.lock':
        'version = 1\nrequires-python = ">=3.9"\n\n[[package]]\nname = "calc"\nversion = "1"\nsource = { virtual = "." }\n\n[package.metadata]\n\n[package.metadata.requires-dev]\ntests = []\n',
      'calc.py': PYTHON,
      'tests/test_calc.py':
        'from calc import add\n\ndef test_adds():\n    assert add(1, 2) == 3\n\ndef test_zero():\n    assert add(1, 0) == 1\n',
    },
    source: 'calc.py',
    probe: ['tests/test_r1.py', pythonProbe],
  },
  'Go, below the root of a go.work': {
    needs: ['go'],
    // In the sandbox, Go would first compile its standard library.
    settings: { sandbox: 'none' },
    files: {
      'go.work': 'go 1.19\n\nuse ./calc\n',
      'calc/go.mod': 'module example.com/calc\n\ngo 1.19\n',
      'calc/calc.go': 'package calc\n\nfunc Add(a, b int) int {\n\treturn a + b\n}\n',
      'calc/calc_test.go':
        'package calc\n\nimport "testing"\n\nfunc TestAdds(t *testing.T) {\n\tif Add(1, 2) != 3 {\n\t\tt.Fatal("wrong sum")\n\t}\n}\n\nfunc TestZero(t *testing.T) {\n\tif Add(1, 0) != 1 {\n\t\tt.Fail()\n\t}\n}\n',
    },
    source: 'calc/calc.go',
    probe: [
      'calc/r1_test.go',
      `package calc
import ("fmt"; "os"; "testing")
RECORD
func TestControlR1(t *testing.T) { recordR1("control passed") }
func TestClaimR1(t *testing.T) { recordR1(fmt.Sprint("actual ", Add(2, 2))); if Add(2, 2) != 4 { t.Fatal() }; recordR1("claim passed") }
`,
    ],
  },
  'a Cargo workspace with a toolchain file': {
    needs: ['cargo'],
    coverage: false,
    files: {
      'Cargo.toml': '[workspace]\nmembers = ["calc"]\nresolver = "2"\n',
      'rust-toolchain.toml': '[toolchain]\nchannel = "1.60"\ncomponents = ["rust-src"]\n',
      'calc/Cargo.toml': '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n',
      'calc/src/lib.rs':
        'pub fn add(a: i32, b: i32) -> i32 {\n    a + b\n}\n\n#[test]\nfn adds() {\n    assert_eq!(add(1, 2), 3);\n}\n',
    },
    source: 'calc/src/lib.rs',
    probe: [
      'calc/tests/r1.rs',
      `RECORD
#[test] fn control() { record("control passed"); }
#[test] fn claim() { record(&format!("actual {}", calc::add(2, 2))); assert_eq!(calc::add(2, 2), 4); record("claim passed"); }
`,
    ],
  },
  'Maven with a module and JUnit 4': {
    needs: ['mvn'],
    files: {
      'pom.xml': pom('all', '<packaging>pom</packaging><modules><module>calc</module></modules>'),
      'calc/pom.xml': pom(
        'calc',
        `<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
        <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>`,
      ),
      'calc/src/main/java/calc/Calc.java': JAVA,
      'calc/src/test/java/calc/CalcTest.java': javaClass(JUNIT_4, 'CalcTest', JAVA_TEST),
    },
    source: 'calc/src/main/java/calc/Calc.java',
    probe: ['calc/src/test/java/calc/R1Test.java', javaClass(JUNIT_4, 'R1Test', JAVA_PROBE)],
  },
  'Gradle with a module and JUnit 5': {
    needs: ['gradle'],
    files: {
      'settings.gradle': "include 'calc'\n",
      'calc/build.gradle': `plugins { id 'java' }
repositories { mavenCentral() }
dependencies {
  testImplementation 'org.junit.jupiter:junit-jupiter:5.11.4'
}
test { useJUnitPlatform() }
`,
      'calc/src/main/java/calc/Calc.java': JAVA,
      'calc/src/test/java/calc/CalcTest.java': javaClass(JUNIT_5, 'CalcTest', JAVA_TEST),
    },
    source: 'calc/src/main/java/calc/Calc.java',
    probe: ['calc/src/test/java/calc/R1Test.java', javaClass(JUNIT_5, 'R1Test', JAVA_PROBE)],
  },
};

/** The probe's imports with one test, which observes add(2, 2). */
export function scriptFor([path, probe]) {
  const top = probe.slice(0, probe.indexOf('RECORD'));
  const [frame, add] = {
    py: [`${top}class Behaviour(unittest.TestCase):\n    def test_all(self):\n        observe_all()`, 'add'],
    go: ['package calc\nimport "testing"\nfunc TestAll(t *testing.T) { observeAll(t) }', 'Add'],
    rs: ['#[test] fn all() { observe_all(); }', 'calc::add'],
    java: [`${top}@Test public void all() throws Exception { observeAll(); }\n}`, 'Calc.add'],
  }[path.split('.').at(-1)] ?? [`${top}${probe.includes('\nit(') ? 'it' : 'test'}('all', () => observeAll());`, 'add'];
  return { path, frame, observations: [{ label: 'O1', input: `${add}(2, 2)` }] };
}
