import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { openFolder } from '../../../src/core/stacks/folder.js';
import { commandFor, findProber } from '../../../src/core/stacks/prober.js';
import { checkSettings, discover } from '../../../src/jobs/init/discover.js';
import { gateWorkflow } from '../../../src/jobs/init/templates.js';
import { memoryTree } from '../../support/memory-tree.js';

const found = async (files, installed = []) =>
  discover(await openFolder(memoryTree(files), ''), (name) => installed.includes(name));
const configOf = async (files) => checkSettings(await found(files));
const linesOf = (command) => command.split('\n');
const PYTHON = { 'requirements.txt': '', 'tests/test_a.py': '' };
const CI = '.github/workflows/ci.yml';
const job = (steps, more = '') =>
  `jobs:\n  test:\n    runs-on: ubuntu-latest\n${more}    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`;
const node = (scripts, more) => JSON.stringify({ scripts, ...more });

describe.each([
  ['plainly', String],
  ['with a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('files saved %s', (_, save) => {
  test("give the tests CI's variables, files, database and migration", async () => {
    const workflow = job(
      [
        'run: mv .env.example .env && mkdir data && mkdir ~/.ssh # as in production',
        'run: uv run bash scripts/start.sh',
        "{ run: 'uv run pytest -n auto -m \"not slow\"', env: { SECRET_KEY: '${{ secrets.SECRET_KEY }}', API_TOKEN: '${{ secrets.API }}' } }",
        'run: mkdir afterwards',
      ],
      `    env: { DB: 'postgresql+psycopg://shop:pw@db:5433/shop_test', DB_HOST: db, FORCE_COLOR: 1 }
    services:
      db: { image: 'postgres:16', env: { POSTGRES_USER: shop, POSTGRES_DB: shop_test } }\n`,
    );
    const script = save('#!/bin/sh\nset -e\nif [ -n "$X" ]; then\n  mkdir sometimes\nfi\nalembic upgrade \\\n  head\n');
    const [{ settings, services }] = await found({
      ...PYTHON,
      '.env.example': '',
      'scripts/start.sh': script,
      [CI]: save(workflow),
    });
    expect(services).toEqual(['postgres']);
    expect(settings['setup-command']).toMatch(/pytest-cov && cp \.env\.example \.env && mkdir -p data$/);
    const before = [
      'export DB="postgresql+psycopg://$PGUSER:$PGPASSWORD@$PGHOST:$PGPORT/shop_test" DB_HOST="$PGHOST" SECRET_KEY=a-dummy-secret-that-is-only-for-tests',
      'export PATH="$PWD/.venv/bin:$PATH"',
      'createuser --superuser shop || true',
      'createdb shop_test || true',
      'alembic upgrade head',
    ];
    expect(linesOf(settings['test-command'])).toEqual([
      ...before,
      expect.stringContaining('pytest -m "not slow" --cont'),
    ]);
    expect(linesOf(settings['probe-command'])).toEqual([...before, '.venv/bin/python -m pytest -q {file}']);
  });

  test('are read from a Makefile, and from GitLab, when there is no workflow', async () => {
    const Makefile = save(
      'TAGS := unit\nexport MODE = test\ndirs:\n\t@mkdir out\ntest: dirs ## Run\n\tgo test -race -tags $(TAGS) ./...\n',
    );
    const go = await configOf({ 'go.mod': '', 'a_test.go': '', Makefile });
    expect(go['setup-command']).toMatch(/&& mkdir -p out$/);
    expect(go['test-command']).toMatch(/^export MODE=test\ngo test -json -tags unit -cover/);
    const gitlab = save(
      'test:\n  services: [redis:7]\n  variables: { CACHE: "redis://redis:6379/1" }\n  script: [pytest]\n',
    );
    const [{ services, settings }] = await found({ ...PYTHON, '.gitlab-ci.yml': gitlab });
    expect([services, linesOf(settings['test-command'])[0]]).toEqual([['redis'], 'export CACHE="$REDIS_URL/1"']);
  });
});

test('each project follows the job that runs in its folder, and not the browser tests', async () => {
  const inFolder = (name, folder, value) =>
    `  ${name}:\n    defaults: { run: { working-directory: ./${folder}/ } }\n    steps: [{ run: pytest, env: { A: ${value} } }]\n`;
  const files = Object.fromEntries(
    ['a', 'b'].flatMap((name) => Object.keys(PYTHON).map((path) => [`${name}/${path}`, ''])),
  );
  const { projects } = await configOf({
    ...files,
    [CI]: `jobs:\n${inFolder('e2e', 'a', 0)}${inFolder('x', 'b', 2)}${inFolder('y', 'a', 1)}`,
  });
  expect(projects.map((project) => linesOf(project['test-command'])[0])).toEqual(['export A=1', 'export A=2']);
});

test.each(['', 'jobs: [', 'jobs: 3', 'jobs: { a: , b: { steps: [1] } }'])(
  'the workflow %j changes nothing',
  async (text) => {
    expect(await configOf({ ...PYTHON, [CI]: text })).toEqual(await configOf(PYTHON));
  },
);

test('a value from CI stays one word', async () => {
  const config = await configOf({ ...PYTHON, [CI]: job(['{ run: pytest, env: { A: "x; y", B: "$(id)" } }']) });
  expect(linesOf(config['test-command'])[0]).toBe("export A='x; y'");
});

test('Django runs through manage.py, also for a probe, unless the project uses pytest-django', async () => {
  const files = { 'manage.py': 'import django', 'requirements.txt': '', 'shop/tests.py': '' };
  const config = await configOf(files);
  expect(config['test-command']).toContain('manage.py test --noinput');
  const settings = resolveSettings(config);
  const prober = await findProber({ base: memoryTree(files), files: [] }, settings);
  expect(commandFor({ path: 'shop/test_r1.py', source: '' }, prober, settings)).toBe(
    '.venv/bin/python manage.py test --noinput shop.test_r1',
  );
  expect((await configOf({ ...files, 'requirements.txt': 'pytest-django' }))['test-command']).toContain('-m pytest');
});

test.each([
  [{ '.python-version': '3.12.1\n' }, '3.12'],
  [{ 'runtime.txt': 'python-3.10.2' }, '3.10'],
  [{ '.tool-versions': 'nodejs 20.1.0\npython 3.9.4\n' }, '3.9'],
  [{ [CI]: job(['{ uses: actions/setup-python@v5, with: { python-version: 3.10 } }', 'run: pytest']) }, '3.10'],
])('the Python of %j is %s, also in a subfolder', async (pin, version) => {
  const [project] = await found({ ...pin, 'api/requirements.txt': '', 'api/test_a.py': '' }, [`python${version}`]);
  expect(project.toolchain[0].with).toEqual({ 'python-version': version });
  expect(project.settings['setup-command']).toMatch(`python${version} -m venv`);
});

describe('Node', () => {
  test('Nx over Jest is Jest, and its coverage does not follow rootDir', async () => {
    const config = await configOf({
      'package.json': node({ test: 'nx test' }, { devDependencies: { jest: '29' } }),
      'a.spec.ts': '',
    });
    expect(config['test-command']).toMatch(/^npx jest .*--coverageDirectory="\$PWD\/coverage"/);
  });

  test('a Playwright suite is not taken for unit tests', async () => {
    expect(await found({ 'package.json': node({ test: 'bunx playwright test' }), 'tests/a.spec.ts': '' })).toEqual([]);
  });

  test('a package builds only the packages that it imports, in its own setup', async () => {
    const member = (name, ...needs) => ({
      [`p/${name}/package.json`]: node(
        { test: 'jest', build: 'tsc' },
        { name, main: 'dist/a.js', dependencies: Object.fromEntries(needs.map((need) => [need, '*'])) },
      ),
      [`p/${name}/a.test.js`]: '',
    });
    const root = { 'package.json': node({ build: 'pnpm -r build' }), 'pnpm-workspace.yaml': 'packages: [p/*]' };
    const config = await configOf({
      ...root,
      ...member('app', 'lib'),
      ...member('core'),
      ...member('docs'),
      ...member('lib', 'core'),
    });
    expect(config['setup-command']).toMatch(/pnpm install$/);
    expect(config.projects.map((project) => project['setup-command'])).toEqual([
      '(cd ../core && pnpm run build) && (cd ../lib && pnpm run build)',
      undefined,
      '(cd ../core && pnpm run build)',
    ]);
  });
});

test('the workflow runs where it is put, and keeps downloads', async () => {
  const projects = await found({ ...PYTHON, [CI]: job(['run: sudo apt-get install -y libvips', 'run: pytest']) });
  const { audit } = parse(gateWorkflow('a/issuegate@v0', projects)).jobs;
  const using = (name) => audit.steps.filter(({ uses }) => uses?.includes(name));
  expect(audit['runs-on']).toBe('ubuntu-24.04');
  expect(audit.if).not.toContain('author_association');
  expect(audit.steps.map(({ run }) => run)).toContain('sudo apt-get install -y -qq libvips');
  expect(using('upload-artifact').map((step) => step['continue-on-error'])).toEqual([true, true]);
  const folder = using('issuegate')[0].with['cache-directory'];
  expect(using('actions/cache').map((step) => step.with.path)).toEqual([folder, folder]);
});
