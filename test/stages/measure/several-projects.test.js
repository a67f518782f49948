import { expect, test } from 'vitest';
import { touchedProjects } from '../../../src/stages/measure/projects.js';
import { withoutCommands } from '../../../src/entry/remote-config.js';
import { memoryChange } from '../../support/memory-tree.js';
import { exited } from '../../support/scripted-runner.js';
import { giving, junit, openScripted } from './scripted.js';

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
  ['core/parser.wasm', ['core', 'app']],
  ['core/templates/mail.md', ['core', 'app']],
  ['content/post.md', FOLDERS],
  ['README.md', []],
  ['package-lock.json', FOLDERS],
  ['shared/a.proto', FOLDERS],
])('a change to %s touches %j', async (path, folders) => {
  expect(await touchedBy(path)).toEqual(folders);
});

test.each([
  ['core/parser.wasm', 'load("parser.wasm")', ['core', 'app', 'api']],
  ['core/a.js', 'run("../core/" + name)', ['core', 'app', 'api']],
  ['TERMS.md', 'read(root, "TERMS.md")', ['api']],
  ['docs/guide.md', 'list("../docs")', ['api']],
  ['docs/guide.md', 'join(root, "docs")', ['api']],
  ['docs/guide.md', 'unrelated()', []],
])('a change to %s, when another project has %s, touches %j', async (path, code, folders) => {
  expect(await touchedBy(path, { 'api/main.go': code })).toEqual(folders);
});

async function touchedBy(path, more) {
  const projects = FOLDERS.map((folder) => ({ 'working-directory': folder }));
  const touched = await touchedProjects(memoryChange({ ...WORKSPACE, ...more }, { [path]: 'new' }), projects);
  return touched.map((project) => project['working-directory']);
}

test('the touched projects add up to one result', async () => {
  const inFolder = (folder, code, outcome, hits) => {
    const reports = {
      [`${folder}/report`]: junit({ 'a.one': outcome }),
      [`${folder}/lcov.info`]: `SF:a.js\nDA:1,${hits}\nend_of_record`,
    };
    return { [`${folder}/a.js`]: code, [`${folder}/runs`]: giving(exited(0, { reports })).runs };
  };
  const projects = ['core', 'app', 'lib'].map((folder) => ({
    'working-directory': folder,
    'test-command': 'check',
    'test-report': 'report',
    'coverage-report': 'lcov.info',
  }));
  const { change, meter } = openScripted(
    { ...WORKSPACE, ...inFolder('core', 'old();', 'passed', 1), ...inFolder('app', 'old();', 'passed', 1) },
    { ...inFolder('core', 'run();', 'passed', 1), ...inFolder('app', 'never();', 'failed', 0) },
    { 'min-coverage': 80, projects },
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
