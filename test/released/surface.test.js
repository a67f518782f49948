import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openScene } from '../entry/actions/scene.js';
import { BASE, FINISHED, ISSUE, R1_MET, R2_MET, answers } from '../support/audit-script.js';
import { CLEAN_ENV, DIST, runCli } from '../support/bundle.js';
import { startModelServer } from '../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../support/repository.js';
import { ASKING, commandProject, FIXTURES, fixture, fixtureText, OFFLINE, REPLIES, shapeOf } from './scenes.js';

const ROOT = join(import.meta.dirname, '../..');
const TSC = join(ROOT, 'node_modules/.bin/tsc');
const released = fixture('surface.json');

test('the Action keeps each input with its default, and sets each output', async () => {
  const action = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  const defaults = Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? null]);
  expect(Object.fromEntries(defaults)).toMatchObject(released.inputs);
  expect(Object.values(action.inputs).filter(({ required }) => required)).toEqual([]);

  const { outputs, exitCode, review } = await (await openScene()).run();
  for (const names of [action.outputs, outputs].map(Object.keys))
    expect(names).toEqual(expect.arrayContaining(released.outputs));
  expect([exitCode, outputs.verdict]).toEqual([1, 'missing']);
  expect([JSON.parse(outputs['missing-items']), Number(outputs.cost)]).toEqual([
    review.missing_items,
    review.usage.cost,
  ]);
});

test.each(Object.entries(released.flags))('%s keeps its flags', async (command, flags) => {
  const { stdout } = await runCli([command, '--help']);
  expect(stdout.match(/(?<=^ {2})--[\w-]+(?: [<[]\S+)?/gm)).toEqual(expect.arrayContaining(flags));
});

test.each(Object.entries(released.runs))('%s keeps its exit code and JSON keys', async (name, then) => {
  const replayed = name in ASKING && [...ASKING[name], '--replay', join(FIXTURES, 'scripted-recording.json')];
  const { exitCode, json } = await runCli([...(replayed || OFFLINE[name]), '--json'], { cwd: commandProject() });
  expect([exitCode, json.verdict, json.stop]).toEqual([then.exitCode, then.json.verdict, then.json.stop]);
  expect(shapeOf(json)).toEqual(expect.arrayContaining(shapeOf(then.json)));
  if (json.verdict) expect(Object.keys(json).slice(0, 3)).toEqual(['verdict', 'missing_items', 'suggested_follow_up']);
});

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

test('a TypeScript program written against the release compiles and runs', async () => {
  const cwd = scratchDirectory();
  const given = {
    cwd: makeRepository(BASE, FINISHED).root,
    issue: ISSUE,
    url: (await startModelServer(REPLIES)).url,
    replies: { ...REPLIES, judge: answers(R1_MET, R2_MET) },
  };
  writeFiles(cwd, {
    'package.json': '{ "type": "module" }',
    'program.ts': fixtureText('program.ts'),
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
