import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { loadCases } from '../../eval/cases.js';
import { rebuild } from '../../eval/rebuild.js';
import { makeRepository, scratchDirectory, writeFiles } from '../support/repository.js';
import { runEval } from './harness.js';

const gitIn = (repo, ...args) => execaSync('git', args, { cwd: repo, reject: false });

/** A benchmark case whose upstream goes on to the real fix, cloned to `clonePath` under `clones`. */
function benchmark(clonePath, ...cloneFlags) {
  const upstream = makeRepository({ 'a.py': 'one\n', 'b.py': 'two\n', '.gitattributes': 'b.py export-ignore\n' });
  const baseCommit = upstream.git('rev-parse', 'HEAD');
  upstream.commit({ 'a.py': 'the real fix\n' });
  const [clones, cases] = [scratchDirectory(), scratchDirectory()];
  upstream.git('clone', '--quiet', ...cloneFlags, '.', join(clones, clonePath));
  writeFiles(cases, {
    'one/case.json': JSON.stringify({ repo: 'owner/name', baseCommit, label: 'does-not-resolve', licence: 'MIT' }),
    'one/issue.md': 'Say uno',
    'one/change.diff': '--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-one\n+uno\n',
  });
  return { upstream, baseCommit, clones, testCase: loadCases(cases)[0] };
}

test.each([['owner+name', '--bare'], ['owner+name/mirror', '--bare'], ['owner+name']])(
  'a benchmark case is rebuilt from %s %s with no later history',
  async (...clone) => {
    const { upstream, baseCommit, clones, testCase } = benchmark(...clone);
    const folder = scratchDirectory();
    const repo = await rebuild(testCase, folder, clones);
    expect(readdirSync(folder).sort()).toEqual(['issue.md', 'repo']);
    expect(gitIn(repo, 'rev-list', '--all', '--count').stdout).toBe('2');
    expect(gitIn(repo, 'rev-parse', 'main^{tree}').stdout).toBe(upstream.git('rev-parse', `${baseCommit}^{tree}`));
    expect(readFileSync(join(repo, 'a.py'), 'utf8')).toBe('uno\n');
    expect(gitIn(repo, 'cat-file', '-e', upstream.git('rev-parse', 'HEAD:a.py')).exitCode).toBe(1);
  },
);

test('a missing clone or commit is named', async () => {
  const { clones, testCase } = benchmark('owner+name', '--bare');
  await expect(rebuild(testCase, scratchDirectory())).rejects.toThrow('Pass --repos');
  await expect(rebuild(testCase, scratchDirectory(), scratchDirectory())).rejects.toThrow('Clone owner/name');
  const absent = { ...testCase, baseCommit: 'a'.repeat(40) };
  await expect(rebuild(absent, scratchDirectory(), clones)).rejects.toThrow(`holds ${absent.baseCommit}`);
});

test('--rebuild writes the same commits each time, without labels or hidden tests, and overwrites nothing', async () => {
  const folders = [scratchDirectory(), scratchDirectory()];
  const write = (folder) => runEval('--filter', 'spend/complete', '--rebuild', folder);
  const [first, second] = (await Promise.all(folders.map(write))).map(({ stdout }) => stdout);
  expect(readdirSync(join(first, '..')).sort()).toEqual(['description.md', 'issue.md', 'repo']);
  expect(gitIn(first, 'ls-files').stdout).toContain('tests/test_filters.py');
  expect(gitIn(first, 'ls-files').stdout).not.toMatch(/hidden|case\.json/);
  expect(gitIn(first, 'rev-parse', 'change').stdout).toBe(gitIn(second, 'rev-parse', 'change').stdout);
  expect(await write(folders[0])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('already exists') });
});
