import { expect, test } from 'vitest';
import { resolveSettings } from '../../../src/core/settings/resolve.js';
import { openFolder } from '../../../src/core/stacks/folder.js';
import { remedyFromOutput } from '../../../src/core/stacks/missing.js';
import { pickPython } from '../../../src/core/stacks/python-version.js';
import { discover } from '../../../src/jobs/init/discover.js';
import { hostSetup } from '../../../src/jobs/init/hosts.js';
import { nextSteps } from '../../../src/jobs/init/next-steps.js';
import { searchCommands } from '../../../src/jobs/init/search.js';
import { memoryTree } from '../../support/memory-tree.js';
import { exited } from '../../support/scripted-runner.js';

const PYTHON = { 'requirements.txt': '', 'tests/test_a.py': '' };
const report = (failure) =>
  exited(failure ? 1 : 0, {
    reports: {
      'junit.xml': `<testsuite><testcase name="a">${failure ? `<failure>${failure}</failure>` : ''}</testcase></testsuite>`,
    },
  });

/** `answer` gets the setup, the command and the services of each try. */
async function search(files, answer) {
  const tree = memoryTree(files);
  const [project] = await discover(await openFolder(tree, ''), () => false);
  const tries = [];
  const runnerWith = (services) => ({
    async run({ command, project: { setup } }) {
      tries.push(command);
      return answer({ setup, command, services });
    },
  });
  const result = await searchCommands(project, { tree, settings: resolveSettings({}), progress() {}, runnerWith });
  return { ...result, tries, project };
}

test('each failure that names what is missing leads to one more step', async () => {
  const { level, services, settings } = await search({ ...PYTHON, 'alembic.ini': '', '.env.example': '' }, (run) => {
    if (!run.setup.includes('cp .env.example .env')) return report('KeyError: DB');
    if (!run.services.includes('postgres')) return report('connection to server at "localhost", port 5432 failed');
    if (!run.command.includes('createdb shop')) return report('FATAL: database "shop" does not exist');
    return report(run.command.includes('alembic upgrade') ? null : 'relation "cart" does not exist');
  });
  expect([level, services]).toEqual(['named', ['postgres']]);
  expect(settings['test-command']).toMatch(/^createdb shop \|\| true\nexport PATH.*\nalembic upgrade head\n/);
});

test('Django collects its static files when a test asks for them', async () => {
  const { settings } = await search({ ...PYTHON, 'manage.py': 'django' }, ({ command }) =>
    report(command.includes('collectstatic') ? null : 'ValueError: Missing staticfiles manifest entry'),
  );
  expect(settings['test-command']).toMatch(/^\.venv\/bin\/python manage\.py collectstatic --noinput\n/);
});

test('a step that does not help is not written', async () => {
  const { level, settings, project } = await search(PYTHON, () => report('SECRET_KEY is wrong'));
  expect([level, settings]).toEqual(['failed', project.settings]);
});

test('a failed install is tried once, and its error is shown without the progress', async () => {
  const cause = `setup-command exited with 1.\n${'Progress: resolved 1\n'.repeat(50)} ERR_PNPM_FETCH_404 GET left-pad`;
  const files = { 'package.json': '{"scripts":{"test":"mocha"}}', 'test/a.js': '' };
  const { tries, output } = await search(files, () => ({ kind: 'not-run', cause }));
  expect([tries.length, output]).toEqual([1, ' ERR_PNPM_FETCH_404 GET left-pad']);
});

test('what mends an install is kept for the try without coverage', async () => {
  const files = { 'package.json': '{"scripts":{"test":"vitest"}}', 'a.test.js': '' };
  const failed = (output) => ({ kind: 'not-run', cause: `setup-command exited with 1.\n${output}` });
  const { level, settings } = await search(files, ({ setup }) => {
    if (!setup.includes('npm_config_nodedir')) return failed('npm error node-pre-gyp ERR! install');
    return setup.includes('coverage') ? failed('npm error No matching version for @vitest/coverage-v8') : report(null);
  });
  expect([level, settings['setup-command']]).toEqual(['named', expect.stringMatching(/nodedir.* && npm install$/)]);
});

test('once an install is mended, the failure that is shown is the next one', async () => {
  const files = { 'package.json': '{ "devDependencies": { "vitest": "1" } }', 'a.test.js': '' };
  const { summary, settings } = await search(files, ({ setup }) =>
    setup.includes('npm_config_nodedir')
      ? exited(1, { output: " MISSING DEP  Can not find dependency 'jsdom'" })
      : { kind: 'not-run', cause: 'setup-command exited with 1.\nnpm error node-pre-gyp ERR! install' },
  );
  expect([summary, settings['setup-command']]).toEqual([
    expect.stringContaining('It cannot find jsdom'),
    expect.stringContaining('nodedir'),
  ]);
});

test('when conftest.py does not load, the advice is not about test-report, and the first step is to fix it', async () => {
  const output = "ImportError while loading conftest 'conftest.py'.\nE   ValueError: bad";
  const verified = await search(PYTHON, () => exited(4, { output }));
  expect(verified.summary).toMatch(/could not import conftest/);
  expect(verified.summary).not.toContain('test-report');
  const checked = [{ project: verified.project, verified }];
  const steps = nextSteps({ action: 'a/b@c', host: hostSetup('GitHub'), trackers: { steps: [] }, checked });
  expect(steps[0]).toMatch(/^No test ran\. Correct .* A model could/);
  expect(steps.join()).not.toContain('Require the commit status');
});

test.each([
  ['Error: pg_config executable not found.', 'apt-get install libpq-dev'],
  ['Root composer.json requires PHP extension ext-gd * but it is missing', 'apt-get install php-gd'],
  [
    'a.c:1:10: fatal error: vips/vips.h: No such file or directory',
    'cannot find vips/vips.h. Install the system package',
  ],
])('%s names a system package', (output, advice) => {
  expect(remedyFromOutput(output)).toContain(advice);
});

test.each([
  ['3.12.9', { variables: { PYENV_VERSION: '3.12.1:3.11.7' } }],
  ['3.14', { variables: { PYENV_VERSION: '3.11.7:3.12.1' }, notice: expect.stringContaining('pyenv install 3.14') }],
])('pyenv starts with the pin %s, although that release is missing', async (pin, picked) => {
  const host = {
    env: { PATH: '/h/.pyenv/shims' },
    home: '/h',
    list: () => ['3.11.7', '3.12.1'],
    read: () => '3.11.7\n',
  };
  expect(await pickPython(await openFolder(memoryTree({ '.python-version': pin }), ''), host)).toEqual(picked);
});
