import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { BASE, FINISHED, ISSUE, R1_MET, R2_MET, answers } from '../support/audit-script.js';
import { CLEAN_ENV, DIST } from '../support/bundle.js';
import { startModelServer } from '../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../support/repository.js';
import { RELEASES, REPLIES } from './scenes.js';

const ROOT = join(import.meta.dirname, '../..');
const TSC = join(ROOT, 'node_modules/.bin/tsc');

/** The package in `cwd`'s node_modules. A build that is not bundled has no types, so they are made here. */
async function install(cwd) {
  const home = join(cwd, 'node_modules/issuegate');
  mkdirSync(home, { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(home, 'package.json'));
  cpSync(DIST, join(home, 'dist'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules/zod'), join(cwd, 'node_modules/zod'));
  if (existsSync(join(DIST, 'types'))) return;
  await execa(TSC, ['--noCheck', '--declaration', '--emitDeclarationOnly', '--outDir', join(home, 'dist/types')], {
    cwd: ROOT,
  });
}

test.each(RELEASES)('a TypeScript program written against $version compiles and runs', async (release) => {
  const cwd = scratchDirectory();
  const given = {
    cwd: makeRepository(BASE, FINISHED).root,
    issue: ISSUE,
    url: (await startModelServer(REPLIES)).url,
    replies: { ...REPLIES, judge: answers(R1_MET, R2_MET) },
  };
  writeFiles(cwd, {
    'package.json': '{ "type": "module" }',
    'program.ts': release.text('program.ts'),
    'given.ts': `const given = ${JSON.stringify(given)};
      export const { cwd, issue, url } = given;
      export const replies: Record<string, unknown> = given.replies;`,
  });
  await install(cwd);
  const run = execa({ cwd, env: CLEAN_ENV, extendEnv: false });
  await run`${TSC} --strict --module nodenext --target es2023 program.ts`;
  expect(JSON.parse((await run`${process.execPath} program.js`).stdout)).toEqual({
    audit: ['satisfied', true, ['met', 'met'], true],
    critique: 'partial',
    refine: ['It flew [1].\n', 9, true, 'target-reached', 2, 2],
  });
});
