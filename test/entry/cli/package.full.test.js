import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { VERSION } from '../../../src/core/version.js';
import { BASE, FINISHED, ISSUE, R1_MET, R2_MET, REQUIREMENTS } from '../../support/audit-script.js';
import { DIST } from '../../support/bundle.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';

const ROOT = join(import.meta.dirname, '../../..');

const consumer = (cwd) => `
import { audit, critique, refine, type Model, type Review } from 'issuegate';

const replies: Record<string, unknown> = ${JSON.stringify({ requirements: REQUIREMENTS, judge: { requirements: [R1_MET, R2_MET], findings: [] } })};
const model: Model = { name: 'scripted', complete: async ({ purpose }) => ({ text: JSON.stringify(replies[purpose]) }) };
const review: Review = await audit({ issue: ${JSON.stringify(ISSUE)}, cwd: ${JSON.stringify(cwd)} }, { model, settings: { timeout: 60 } });
// @ts-expect-error: the types are real, not any
const wrong: number = review.verdict;
console.log(wrong, typeof critique, typeof refine);
`;

/** What a user gets of the project, as a repository of its own. */
function release() {
  const repository = makeRepository({});
  cpSync(DIST, join(repository.root, 'dist'), { recursive: true });
  for (const name of ['package.json', 'README.md']) cpSync(join(ROOT, name), join(repository.root, name));
  repository.commit({});
  return repository.root;
}

test.each([
  ['npm pack', async (root) => join(root, (await execa('npm', ['pack', '--silent'], { cwd: root })).stdout)],
  ['a git URL', (root) => `git+file://${root}`],
])('installed from %s, the CLI runs and the library imports with types', async (_, sourceOf) => {
  const cwd = scratchDirectory();
  const run = execa({ cwd });
  writeFiles(cwd, { 'package.json': '{ "type": "module" }', 'use.ts': consumer(makeRepository(BASE, FINISHED).root) });
  await run`npm install --prefer-offline --no-audit ${await sourceOf(release())}`;

  expect((await run`node_modules/.bin/issuegate --version`).stdout).toBe(VERSION);
  await run`${join(ROOT, 'node_modules/.bin/tsc')} --strict --module nodenext --target es2023 use.ts`;
  expect((await run`node use.js`).stdout).toBe('satisfied function function');
});
