import { execa } from 'execa';
import { expect, test } from 'vitest';
import { runCommand } from '../../support/in-process.js';
import { makeRepository } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { PROJECTS } from './init-projects.js';

test.runIf(has('actionlint')).each(PROJECTS)('the workflows for %s pass actionlint', async (_, files) => {
  const { root: cwd } = makeRepository(files);
  const { json } = await runCommand(['init', '--no-verify', '--forks', '--json'], { cwd });
  const workflows = json.written.filter((path) => path.includes('/workflows/'));
  expect(workflows).toHaveLength(2);
  expect(await execa('actionlint', workflows, { cwd, reject: false })).toMatchObject({ exitCode: 0, stdout: '' });
});
