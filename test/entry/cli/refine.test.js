import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { critique } from '../../stages/repair/edits.js';
import { runCli } from '../../support/bundle.js';
import { fault, startModelServer } from '../../support/model-server.js';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';

async function refineIn(cwd, script, ...args) {
  const server = await startModelServer({ 'refine-critic': critique(9), ...script });
  const run = await runCli(['refine', ...args, '--base-url', server.url, '--api-key', 'dummy-key'], { cwd });
  return { ...run, requests: server.requests };
}

const WRONG = 'export const double = (n) => n + 2;\n';
const RIGHT = 'export const double = (n) => n * 2;\n';
const CHECK =
  "import assert from 'node:assert';\nimport { double } from './double.mjs';\nassert.equal(double(5), 10);\n";

test('prints each round, then the best draft, score, rounds and stop', async () => {
  const cwd = scratchDirectory();
  writeFiles(cwd, {
    'task.md': '\ufeffReport.\r\n',
    'a.md': '\ufeffIt launched.\r\nIt flew.\r\n',
    'b.md': 'It landed.\n',
  });
  const script = {
    refine: ['It flew [1].', 'It flew [1] and landed [2].\n::error::\u001b[2J'],
    'refine-critic': [
      critique(5, { criteria: ['rigour'], defects: ['No landing.'] }),
      critique(9, { criteria: ['rigour'] }),
    ],
  };
  const { exitCode, stdout, stderr, requests } = await refineIn(
    cwd,
    script,
    '--task-file',
    'task.md',
    '--source',
    'a.md',
    'b.md',
    '--criteria',
    'rigour=1',
  );
  expect(exitCode).toBe(0);
  expect(stderr).toBe(
    'Round 1: passed citations; scored 5 (rigour 5)\n  - No landing.\nRound 2: passed citations; scored 9 (rigour 9)',
  );
  expect(stdout).toContain(
    'It flew [1] and landed [2].\n: :error::\n\nBest draft: round 2, score 9 of 10.\nStopped after 2 rounds: target-reached.',
  );
  expect(requests[0].prompt).toContain('[1] a.md\n\nIt launched.\nIt flew.\n');
});

describe.runIf(has('bwrap'))('--check', () => {
  test('sees the draft alone, and a draft that fails is not written', async () => {
    const cwd = scratchDirectory();
    writeFiles(cwd, { 'notes.txt': 'private\n' });
    const args = ['Write.', '--check', 'ls -A; cat {file}; false', '--out', 'out.txt', '--json'];
    const { exitCode, json, requests } = await refineIn(cwd, { refine: 'words' }, ...args);
    expect([exitCode, json.stop, json.verified]).toEqual([1, 'near-identical', false]);
    expect(requests[1].prompt).toMatch(/rejects the draft\.\n\.git\nout\.txt\nwords\s+The command exited with 1/);
    expect(existsSync(join(cwd, 'out.txt'))).toBe(false);
  });

  test.each([
    ['a plain folder', scratchDirectory],
    ["a repository's subfolder", () => join(makeRepository({ 'lib/a.txt': '' }).root, 'lib')],
  ])('with --with-files sees a copy of %s', async (_, makeFolder) => {
    const cwd = makeFolder();
    writeFiles(cwd, { 'check.mjs': CHECK, 'double.mjs': WRONG });
    const args = [
      'Double it.',
      '--draft',
      'double.mjs',
      '--check',
      'node check.mjs',
      '--with-files',
      '--out',
      'best.mjs',
    ];
    const { exitCode, requests } = await refineIn(cwd, { refine: RIGHT }, ...args);
    expect(exitCode).toBe(0);
    expect(requests[0].prompt).toContain('7 == 10');
    expect(['double.mjs', 'best.mjs'].map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual([WRONG, RIGHT]);
  });
});

test.each([
  [[], 'Give the task once'],
  [['Write.', '--source', 'absent.md'], 'Check the path given to --source'],
  [['Write.', '--check', 'true', '--file', '../a.js'], 'cannot name the draft'],
  [['Write.', '--out', 'absent/out.txt'], 'Give --out another file'],
])('exits 2 before any call for %j', async (args, message) => {
  const { exitCode, json, requests } = await refineIn(scratchDirectory(), {}, ...args, '--json');
  expect([exitCode, json.error, requests]).toEqual([2, expect.stringContaining(message), []]);
});

test('exits 2 when the key is rejected', async () => {
  expect((await refineIn(scratchDirectory(), { refine: fault(401) }, 'Write.')).exitCode).toBe(2);
});
