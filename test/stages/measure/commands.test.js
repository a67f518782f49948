import { expect, test } from 'vitest';
import { openProject } from '../../support/projects.js';
import { junit } from './scripted.js';

// What a scripted runner cannot show: how real commands, their files and their output reach a check.

async function measure(base, head, settings) {
  const { change, meter } = await openProject(
    { files: base },
    { head, settings: { sandbox: 'none', ...settings }, env: { PATH: '/usr/bin:/bin' } },
  );
  return meter.compare(change.base, change.head);
}

const PASSING = junit({ 'a.one': 'passed' });

test.each([[['out/*.xml', '!out/old.xml']], [['**/*.xml', '!out/old.xml']]])(
  '%j clears nothing but reports',
  async (globs) => {
    const base = { 'a.js': 'a\n', 'pom.xml': '<project/>', 'out/old.xml': junit({ 'a.old': 'failed' }) };
    const command = `cat a.js pom.xml out/old.xml; echo '${PASSING}' > out/new.xml`;
    const checks = await measure(base, { 'a.js': 'b\n' }, { 'test-command': command, 'test-report': globs });
    expect(checks.test).toMatchObject({ status: 'passed', summary: '1 passed' });
  },
);

test('a report is read in the encoding that it declares', async () => {
  const report =
    '<?xml version="1.0" encoding="windows-1252"?><testsuite><testcase name="Gr\xf6\xdfe \x80"/></testsuite>';
  const settings = { 'test-command': 'cp given report', 'test-report': 'report' };
  const checks = await measure({ given: PASSING }, { given: Buffer.from(report, 'latin1') }, settings);
  expect(checks.test.added).toEqual(['Größe €']);
});

test.each([2000, 10_000, 100_000])('a failure among %d passing lines stays in the output', async (lines) => {
  const passing = `seq -f 'ok %g - handles an Error: well' ${lines / 2}`;
  const script = `${passing}; echo 'not ok - rounds halves up'; echo '  expected 3'; ${passing}; exit 1`;
  const { output } = (await measure({ run: '' }, { run: script }, { 'test-command': 'sh run' })).test;
  expect(output).toContain('\nnot ok - rounds halves up\n  expected 3\n');
  expect(output.length).toBeLessThan(17_000);
});

test('each touched project runs in its folder, after the shared setup and its own', async () => {
  const project = (folder, setup) => ({
    'working-directory': folder,
    'setup-command': setup,
    'test-command': 'test -e own',
  });
  const projects = [project('app', 'cp ../shared own'), project('lib', 'exit 1')];
  const checks = await measure(
    { 'app/a.js': '', 'lib/a.js': '' },
    { 'app/a.js': 'a' },
    { 'setup-command': 'touch shared', projects },
  );
  expect(checks.test).toMatchObject({ status: 'passed', summary: 'app: exited with 0' });
});
