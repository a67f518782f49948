import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { CLEAN_ENV, DIST } from '../../support/bundle.js';
import { makeRepository, scratchDirectory } from '../../support/repository.js';
import { has } from '../../support/tools.js';
import { openRuns } from './runs.js';

// Each stays small and stops by itself, so a limit that fails does no harm.
const RUNAWAYS = [
  ['memory-limit', '100MB', 'node -e "const held = Buffer.alloc(200e6, 1); setTimeout(() => held, 20_000)"'],
  ['process-limit', 10, 'for _ in $(seq 30); do sleep 20 & done; wait'],
  ['disk-limit', 2, 'head -c 8000000 /dev/urandom > big; sleep 20'],
  ['disk-limit', 2, 'head -c 8000000 /dev/urandom > ${TMPDIR:-/tmp}/big'],
];

describe.for(['bubblewrap', 'none'])('with sandbox %s', (sandbox) => {
  const works = sandbox === 'none' ? process.platform === 'linux' : has('bwrap');

  test.runIf(works).each(RUNAWAYS)(
    '%s of %s stops a runaway by name, and the next command runs',
    async (name, limit, command) => {
      const { run } = await openRuns({ settings: { sandbox, [name]: limit } });
      expect(await run(command)).toMatchObject({
        kind: 'timed-out',
        overran: expect.stringContaining(`raise ${name}`),
      });
      expect(await run('sleep 0.3; echo fine')).toMatchObject({ exitCode: 0, output: 'fine' });
    },
  );

  test.runIf(works)('git gives a version and the files, and knows no remote, login or hook', async () => {
    const repository = makeRepository({ 'a.txt': 'a\n' });
    repository.git('tag', 'v2.5.0');
    repository.git('remote', 'add', 'origin', 'https://user:password@git.invalid/a.git');
    const { run } = await openRuns({ repository, settings: { sandbox } });
    const { output } = await run('git describe --dirty; git ls-files; git remote -v; test ! -e .git/hooks');
    expect(output).toBe('v2.5.0\na.txt');
  });
});

test.runIf(has('bwrap'))('a command that fills the disk gives no result, even if it exits with 0', async () => {
  const { root } = makeRepository({ 'a.txt': 'a\n' }, { 'a.txt': 'b\n' });
  const TMPDIR = scratchDirectory();
  // bubblewrap only supplies a small disk here.
  const smallDisk = ['--dev-bind', '/', '/', '--size', '8000000', '--tmpfs', TMPDIR];
  const measure = [
    'measure',
    '--json',
    '--sandbox',
    'none',
    '--test-command',
    'head -c 9000000 /dev/zero > big || true',
  ];
  const { stdout } = await execa('bwrap', [...smallDisk, process.execPath, join(DIST, 'cli.js'), ...measure], {
    cwd: root,
    env: { ...CLEAN_ENV, TMPDIR },
    extendEnv: false,
    reject: false,
  });
  expect(JSON.parse(stdout).checks.test).toMatchObject({
    status: 'not-measured',
    summary: expect.stringContaining('disk filled up'),
  });
});
