import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { VERSION } from '../../src/core/version.js';
import { makeRepository, scratchDirectory } from '../support/repository.js';
import { has } from '../support/tools.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const { jobs } = parse(read('.github/workflows/release.yml'));

/** A release of 1.2.0 on main, with a remote. */
async function openRelease(files = {}) {
  const repository = makeRepository({
    'dist/cli.js': "console.log('1.2.0');\n",
    'scripts/bundle.js': "require('node:fs').cpSync('built', process.argv[2], { recursive: true });\n",
    'built/cli.js': "console.log('1.2.0');\n",
    'CHANGELOG.md': '## 1.2.0\n',
    ...files,
  });
  const git = async (...args) => (await execa('git', args, { cwd: repository.root })).stdout;
  const remote = scratchDirectory();
  await git('init', '--bare', remote);
  await git('remote', 'add', 'origin', remote);
  await git('push', 'origin', 'HEAD:refs/heads/main');

  function step(name, tag = 'v1.2.0') {
    const { run } = Object.values(jobs)
      .flatMap(({ steps }) => steps)
      .find((each) => each.name === name);
    const env = { GITHUB_REF_NAME: tag, RUNNER_TEMP: scratchDirectory() };
    return execa({ cwd: repository.root, env, reject: false })`bash -eo pipefail -c ${run}`;
  }
  return { repository, git, step };
}

it('the package, its lock file, the source and the changelog name one version', () => {
  const lock = JSON.parse(read('package-lock.json'));
  const versions = [JSON.parse(read('package.json')).version, lock.version, lock.packages[''].version];
  expect(versions).toEqual([VERSION, VERSION, VERSION]);
  expect(read('CHANGELOG.md')).toContain(`\n## ${VERSION}\n`);
});

it('a tag must name the built version, have a changelog and be on main', async () => {
  const { repository, step } = await openRelease();
  expect((await step('Check the tag')).exitCode).toBe(0);
  expect(await step('Check the tag', 'v1.3.0')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/Set the version/),
  });
  repository.commit({ 'later.txt': 'x\n' });
  expect((await step('Check the tag')).stdout).toMatch(/on main/);

  const unlogged = await openRelease({ 'CHANGELOG.md': '## 1.1.0\n' });
  expect((await unlogged.step('Check the tag')).stdout).toMatch(/a section/);
});

it.runIf(has('diff'))('a stale dist/ stops the release', async () => {
  const { repository, step } = await openRelease();
  expect((await step('Check dist/')).exitCode).toBe(0);
  repository.commit({ 'built/cli.js': 'changed\n' });
  expect((await step('Check dist/')).exitCode).toBe(1);
  expect(jobs.tag.needs).toBe('check');
});

it('the major tag follows the highest release, and never goes back', async () => {
  const { repository, git, step } = await openRelease();
  async function release(tag) {
    repository.commit({ 'version.txt': tag });
    await git('tag', tag);
    expect((await step('Move the major tag', tag)).exitCode).toBe(0);
    return (await git('ls-remote', 'origin', 'refs/tags/v1')).split('\t')[0];
  }
  expect(await release('v1.9.0')).toBe(await git('rev-parse', 'v1.9.0'));
  await git('tag', 'v1.11.0-beta');
  expect(await release('v1.10.0')).toBe(await git('rev-parse', 'v1.10.0'));
  expect(await release('v1.9.1')).toBe(await git('rev-parse', 'v1.10.0'));
});
