import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeRepository, scratchDirectory, writeFiles } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { refineIn } from './refining.js';

const WRONG = 'export const double = (n) => n + 2;\n';
const RIGHT = 'export const double = (n) => n * 2;\n';
const CHECK =
  "import assert from 'node:assert';\nimport { double } from './double.mjs';\nassert.equal(double(5), 10);\n";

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
