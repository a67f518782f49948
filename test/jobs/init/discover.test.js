import { expect, test } from 'vitest';
import { checkSettings, discover } from '../../../src/jobs/init/discover.js';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { openFolder } from '../../../src/core/stacks/folder.js';
import { findProber } from '../../../src/core/stacks/prober.js';

const treeOf = (files) => ({
  paths: async () => Object.keys(files),
  read: async (path) => ({ text: files[path] }),
  search: async (text) => ({ matches: Object.values(files).filter((content) => content.includes(text)) }),
});
const configOf = async (files) => checkSettings(await discover(await openFolder(treeOf(files), ''), () => false));
const node = (test, more = {}) => ({
  'package.json': JSON.stringify({ ...more, scripts: { test, ...more.scripts } }),
  'test/a.js': '',
});
const python = (pyproject, more) => ({ 'pyproject.toml': pyproject, 'tests/test_a.py': '', ...more });

test.each([
  [{ ...node('jest'), 'package-lock.json': '' }, /^npm ci$/],
  [node('jest'), /^npm install$/],
  [{ ...node('jest'), 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }, /pnpm@8 && pnpm install --frozen-lockfile$/],
  [node('jest', { packageManager: 'pnpm@9.1.0+sha512.abc' }), /pnpm@9\.1\.0 && pnpm install$/],
  [
    { ...node('jest', { packageManager: 'yarn@4.5.0' }), 'yarn.lock': '' },
    /cli-dist@4\.5\.0 .* yarn install --immutable$/,
  ],
  [{ ...node('jest'), 'bun.lock': '' }, /bun install --frozen-lockfile$/],
  [
    { ...node('jest', { main: 'dist/a.js', scripts: { build: 'tsc' } }), 'test/a.js': "require('../dist')" },
    /&& npm run build$/,
  ],
  [
    python('\ufeff[project]\r\n[project.optional-dependencies]\r\ndocs = []\r\ndev = []\r\n'),
    /install -e '\.\[dev\]' pytest/,
  ],
  [
    python('[project]\noptional-dependencies.tests = ["pytest"]\noptional-dependencies.dev = []'),
    /-e '\.\[tests\]' pytest/,
  ],
  [python('[project]\n[dependency-groups]\ntest = []'), /pip>=25\.1.*install -e \. --group test /],
  [python('[tool.ruff]', { 'requirements/dev.txt': '' }), /install -r requirements\/dev\.txt pytest pytest-cov ruff$/],
  [python('[project]\n[dependency-groups]\ndev = []', { 'uv.lock': '' }), /uv sync --frozen .*--group dev/],
  [python('[tool.poetry.group.test]\noptional = true'), /poetry install --with test/],
  [
    python('[project]', {
      'tox.ini':
        '[testenv]\r\nextras = cli, yaml\r\ndeps =\r\n  pytest\r\n  mock>=4 # why\r\n  py27: old\r\n  -r{toxinidir}/ci/a.txt\r\ncommands = a\r\n[testenv:docs]\r\ndeps = sphinx',
      'ci/a.txt': '',
    }),
    /install -e '\.\[cli,yaml\]' -r ci\/a\.txt pytest 'mock>=4' pytest-cov$/,
  ],
  [python('[project]\n[tool.hatch.envs.test]\ndependencies = ["trio"]\nfeatures = ["a"]'), /\[a\]' trio pytest /],
  [python('[project]\n[tool.pdm.dev-dependencies]\ntest = ["trio"]\ndocs = ["sphinx"]'), /-e \. trio pytest /],
  [{ 'setup.py': "setup(extras_require={'test': ['mock']})", 'tests.py': '' }, /-e '\.\[test\]'/],
])('the setup of %j is %s', async (files, command) => {
  expect((await configOf(files))['setup-command']).toMatch(command);
});

test.each([
  [
    'cross-env TZ=UTC jest --watch --coverage -c a.js',
    /^TZ=UTC npx jest -c a\.js --ci --json/,
    /^TZ=UTC npx jest --coverage=false --runTestsByPath -c a\.js \{file\}$/,
  ],
  [
    'node --experimental-vm-modules node_modules/jest/bin/jest.js',
    /^node --experimental-vm-modules \S+ --ci/,
    /^node --exp.* \{file\}$/,
  ],
  [
    'eslint . && nyc --reporter html mocha -r esm -R dot "test/**/*.js"',
    /^c8 .* npx mocha -r esm "test\/\*\*\/\*\.js" --reporter=xunit/,
    /^npx mocha -r esm \{file\}$/,
  ],
  [
    'node --import tsx --test test/*.ts',
    /^node --import tsx --test --test-reporter.* test\/\*\.ts$/,
    /^node --import tsx --test \{file\}$/,
  ],
  ['tsc --noEmit && vitest run --coverage', /^npx vitest run --reporter/, /^npx vitest run \{file\}$/],
  ['nyc tape "test/*.js" | tap-spec', /npx tape "test\/\*\.js" > tests\.tap$/, /^npx tape \{file\}$/],
  ['tap -R terse test/*.js', /^npx tap test\/\*\.js --reporter=tap .* > tests\.tap$/, /^node \{file\}$/],
  ['xo && ava', /npx ava --tap > tests\.tap$/, /^npx ava \{file\}$/],
])('the script %s keeps its options, for the suite and for a probe', async (script, command, template) => {
  const files = node(script);
  const config = await configOf(files);
  expect(config['test-command']).toMatch(command);
  expect((await findProber({ base: treeOf(files), files: [] }, resolveSettings(config))).template).toMatch(template);
});

test('a probe of a project that has only unittest is run by unittest', async () => {
  const settings = resolveSettings({ 'test-command': 'python3 -m unittest discover -s tests' });
  expect(await findProber({ base: treeOf({ 'a.py': '' }), files: [] }, settings)).toMatchObject({
    template: 'python3 -m unittest {file}',
    guidance: expect.stringContaining('unittest.TestCase'),
  });
});

test.each([
  ['', /^mvn .*:prepare-agent test /],
  ['<argLine>@{argLine} -Xmx1g</argLine>', /^mvn .*:prepare-agent test /],
  ['<argLine>-Xmx1g</argLine>', /^JAVA_TOOL_OPTIONS=.*-javaagent:.* mvn (?!.*prepare-agent)/],
])('with %j in a module, JaCoCo reaches the tests exactly once', async (pom, command) => {
  const config = await configOf({ 'pom.xml': '', 'a/pom.xml': pom, 'a/src/test/java/ATest.java': '' });
  expect(config['test-command']).toMatch(command);
});

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const GO = { 'go.mod': 'module a', 'a_test.go': '' };

test.each([
  ['a package.json kept for tools', { ...node('echo "Error: no test specified"'), ...python('') }, ['.']],
  [
    'a stray Python file',
    { ...node('jest'), 'tools/test_data.py': 'print(1)', 'test/fixtures/test_a.py': 'def test_a(): 1' },
    ['.'],
  ],
  ['Python with only a requirements file', { 'api/requirements.txt': '', 'api/test_a.py': 'def test_a(): 1' }, ['api']],
  [
    'a workspace whose root has only tools',
    { ...node(undefined, { workspaces: ['p/*'], devDependencies: { jest: '*' } }), ...under('p/a', node('jest')) },
    ['p/a'],
  ],
  ['two stacks', { ...under('api', GO), ...under('web', node('jest')) }, ['api', 'web']],
  [
    'examples, fixtures and modules with no tests',
    { ...GO, ...under('examples/a', GO), ...under('testdata/b', GO), 'tools/go.mod': '' },
    ['.'],
  ],
  [
    'a workspace whose root runs all',
    { ...node('vitest', { workspaces: ['p/*'] }), ...under('p/a', node('vitest')) },
    ['.'],
  ],
  [
    'a workspace whose root hands on',
    {
      ...node('turbo run test', { workspaces: ['p/*'] }),
      ...under('p/a', node('jest')),
      ...under('p/b', node('jest')),
    },
    ['p/a', 'p/b'],
  ],
  ['Maven modules', { 'pom.xml': '', 'a/pom.xml': '', 'a/src/test/java/ATest.java': '' }, ['.']],
  ['Python packages', { 'pyproject.toml': '', ...under('a', python('')), ...under('b', python('')) }, ['a', 'b']],
])('with %s, the projects are right', async (_, files, folders) => {
  const settings = resolveSettings(await configOf(files));
  expect((settings.projects ?? [settings]).map((project) => project['working-directory'])).toEqual(folders);
});
