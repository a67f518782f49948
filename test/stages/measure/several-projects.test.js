import { expect, test } from 'vitest';
import { touchedProjects } from '../../../src/stages/measure/projects.js';
import { withoutCommands } from '../../../src/adapters/hosts/github/repository.js';
import { openProject } from '../../support/projects.js';
import { junit, side } from './scripted.js';

const manifest = (name, ...needs) =>
  JSON.stringify({ name, dependencies: Object.fromEntries(needs.map((need) => [need, '*'])) });
const WORKSPACE = {
  'package.json': manifest('root'),
  'core/package.json': manifest('core'),
  'unlisted/package.json': manifest('unlisted', 'core'),
  'app/package.json': manifest('app', 'unlisted'),
  'api/go.mod': 'module example.com/api\n\nrequire example.com/lib v0.0.0\n',
  'lib/go.mod': 'module example.com/lib\n',
};
const FOLDERS = ['core', 'app', 'api', 'lib'];

test.each([
  ['core/a.js', ['core', 'app']],
  ['app/a.js', ['app']],
  ['unlisted/a.js', ['app']],
  ['core/README.md', ['core']],
  ['lib/a.go', ['api', 'lib']],
  ['README.md', []],
  ['package-lock.json', FOLDERS],
  ['shared/a.proto', FOLDERS],
])('a change to %s touches %j', async (path, folders) => {
  const tree = { paths: async () => Object.keys(WORKSPACE), read: async (name) => ({ text: WORKSPACE[name] }) };
  const projects = FOLDERS.map((folder) => ({ 'working-directory': folder }));
  const touched = await touchedProjects({ base: tree, head: tree, files: [{ path, oldPath: path }] }, projects);
  expect(touched.map((project) => project['working-directory'])).toEqual(folders);
});

test('touched projects run in their folders after both setups, and add up to one result', async () => {
  const inFolder = (folder, outcome) => ({ [`${folder}/check.sh`]: side(junit({ 'a.one': outcome }))['check.sh'] });
  const project = (folder) => ({
    'working-directory': folder,
    'setup-command': 'cp ../shared own',
    'test-command':
      'test -e own && sh check.sh && printf "SF:a.js\\nDA:1,$(wc -l < a.js | tr 2 0)\\nend_of_record" > lcov.info',
    'test-report': 'report',
    'coverage-report': 'lcov.info',
  });
  const projects = [project('core'), project('app'), { ...project('lib'), 'setup-command': 'exit 1' }];
  const { change, meter } = await openProject(
    { files: { ...WORKSPACE, ...inFolder('core', 'passed'), ...inFolder('app', 'passed') } },
    {
      base: { 'core/a.js': 'old();\n', 'app/a.js': 'old();\n' },
      head: { 'core/a.js': 'run();\n', 'app/a.js': 'never();\n\n', ...inFolder('app', 'failed') },
      settings: { sandbox: 'none', 'setup-command': 'touch shared', 'min-coverage': 80, projects },
    },
  );
  expect(await meter.compare(change.base, change.head)).toMatchObject({
    test: {
      status: 'failed',
      summary: 'app: 1 newly failing · core: 1 passed',
      totals: { passed: 1, failed: 1 },
      newly_failing: [{ name: 'app > a > one' }],
    },
    coverage: { status: 'failed', percent: 50, uncovered: [{ path: 'app/a.js', lines: [1] }] },
  });
});

test("a stranger's projects are left out with their other commands", () => {
  const { file, notices } = withoutCommands({ projects: [{ 'test-command': 'true' }] }, {});
  expect([file, notices.length]).toEqual([{}, 1]);
});
